# Script: writes the bytes of INPUT to OUTPUT as a C array called NAME, with a NUL after them.
file(READ "${INPUT}" bytes HEX)
string(REGEX REPLACE "(..)" "0x\\1," bytes "${bytes}")
file(WRITE "${OUTPUT}" "#include \"assets.h\"\nconst unsigned char ${NAME}[] = {${bytes}0};\n")
