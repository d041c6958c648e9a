set(UNIX 1)
set(CMAKE_SYSTEM_PREFIX_PATH /usr) # for the fonts and stb's headers
