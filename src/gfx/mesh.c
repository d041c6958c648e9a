#include "gfx/mesh.h"

#include "base/text.h"

#include <stdlib.h>
#include <string.h>

typedef struct {
    Mesh *mesh;
    const char *const *materials;
    int material;
    long skipped; /* vertices of earlier objects, which OBJ's numbering counts */
} Parser;

static bool parse_vertex(Mesh *mesh, char *text)
{
    if (mesh->vertex_count == MESH_VERTICES)
        return false;
    Vec3 *vertex = &mesh->vertices[mesh->vertex_count++];
    vertex->x = strtof(text, &text);
    vertex->y = strtof(text, &text);
    vertex->z = strtof(text, &text);
    mesh->height = max_float(mesh->height, vertex->y);
    mesh->radius = max_float(mesh->radius, hypotf(vertex->x, vertex->z));
    return true;
}

static void measure_face(const Mesh *mesh, Face *face)
{
    for (int i = 0, last = face->count - 1; i < face->count; last = i++) {
        Vec3 corner = mesh->vertices[face->corners[i]];
        face->normal =
            vec3_add(face->normal, vec3_cross(mesh->vertices[face->corners[last]], corner));
        face->centre = vec3_add(face->centre, vec3_scale(corner, 1 / (float)face->count));
    }
    face->normal = vec3_unit(face->normal);
}

static bool parse_face(Parser *parser, char *text)
{
    Mesh *mesh = parser->mesh;
    if (mesh->face_count == MESH_FACES || mesh->part_count == 0 || parser->material < 0)
        return false;
    Face *face = &mesh->faces[mesh->face_count++];
    face->material = (uint8_t)parser->material;
    while (text[strspn(text, " ")]) {
        long vertex = strtol(text, &text, 10) - 1 - parser->skipped;
        if (vertex < 0 || vertex >= mesh->vertex_count || face->count == FACE_CORNERS)
            return false;
        face->corners[face->count++] = (uint8_t)vertex;
        text += strcspn(text, " "); /* texture and normal numbers */
    }
    measure_face(mesh, face);
    Part *part = &mesh->parts[mesh->part_count - 1];
    part->centre = vec3_lerp(part->centre, face->centre, 1 / (float)++part->face_count);
    return face->count >= 3;
}

static bool begin_part(Mesh *mesh)
{
    if (mesh->part_count == MESH_PARTS)
        return false;
    mesh->parts[mesh->part_count++].first_face = mesh->face_count;
    return true;
}

/* Moves to the line after the object's name. False if there is none of that name. */
static bool find_object(Parser *parser, const char **obj, const char *name)
{
    for (const char *end; (end = strchr(*obj, '\n'));) {
        const char *line = *obj;
        *obj = end + 1;
        parser->skipped += line[0] == 'v' && line[1] == ' ';
        if (line[0] == 'o' &&
            text_equal_ignoring_case(line_of("%.*s", (int)strcspn(line + 2, "\r\n"), line + 2).text,
                                     name))
            return true;
    }
    return false;
}

bool mesh_parse(Mesh *mesh, const char *obj, const char *name, const char *const *materials)
{
    memset(mesh, 0, sizeof *mesh);
    Parser parser = {mesh, materials, .material = -1};
    bool sound = find_object(&parser, &obj, name);
    for (Line line; sound && text_next_line(&obj, &line) && line.text[0] != 'o';) {
        char *keyword = line.text, *rest = keyword + strcspn(keyword, " ");
        if (*rest)
            *rest++ = '\0';
        if (strcmp(keyword, "usemtl") == 0)
            parser.material = text_find(materials, rest);
        else if (strcmp(keyword, "v") == 0)
            sound = parse_vertex(mesh, rest);
        else if (strcmp(keyword, "g") == 0)
            sound = begin_part(mesh);
        else if (strcmp(keyword, "f") == 0)
            sound = parse_face(&parser, rest);
    }
    return sound && mesh->face_count > 0;
}

int mesh_visible_faces(const Mesh *mesh, Vec3 eye, const Face *faces[MESH_FACES])
{
    struct {
        const Part *part;
        float distance;
    } order[MESH_PARTS];
    for (int i = 0; i < mesh->part_count; i++) {
        float distance = vec3_length(vec3_sub(mesh->parts[i].centre, eye));
        int at = i;
        for (; at > 0 && order[at - 1].distance < distance; at--)
            order[at] = order[at - 1];
        order[at].part = &mesh->parts[i];
        order[at].distance = distance;
    }
    int count = 0;
    for (int i = 0; i < mesh->part_count; i++) {
        const Face *face = &mesh->faces[order[i].part->first_face];
        for (const Face *end = face + order[i].part->face_count; face < end; face++)
            if (vec3_dot(face->normal, vec3_sub(eye, face->centre)) > 0)
                faces[count++] = face;
    }
    return count;
}
