// Finds and writes the characters of a canvas.
#include "draw/canvas_parts.h"

#include <string.h>

bool is_pattern(const character *shown) {
    const unsigned char *text = (const unsigned char *)shown->text;
    return text[0] == '#' || (text[0] == 0xE2 && (text[1] == 0x94 || text[1] == 0x95 ||
                                                  (text[1] == 0x96 && text[2] < 0xA0)));
}

character *characters_from(const canvas *sheet, tw_cell place, int32_t count) {
    int32_t x = place.x - 2 * sheet->origin.x;
    int32_t y = place.y - sheet->origin.y;
    bool is_shown = x >= 0 && y >= 0 && x + count <= 2 * sheet->width && y < sheet->height;
    return is_shown ? sheet->characters + 2 * (ptrdiff_t)y * sheet->width + x : NULL;
}

character *characters_at(const canvas *sheet, tw_cell cell) {
    const tw_scene *scene = sheet->letters.scene;
    if (cell.x < 0 || cell.y < 0 || cell.x >= scene->width || cell.y >= scene->height) {
        return NULL;
    }
    tw_cell shrunk = {cell.x / sheet->shrink, cell.y / sheet->shrink};
    return characters_from(sheet, place_of_pair(&sheet->letters, shrunk), 2);
}

const char *put_character(character *place, const char *text, uint32_t ink) {
    size_t length = *text != '\0';
    while (length > 0 && length < 4 && (text[length] & 0xC0) == 0x80) {
        length++;
    }
    memcpy(place->text, text, length);
    place->text[length] = '\0';
    place->ink = ink;
    return text + length;
}

void put_pair(character *pair, const char *text, uint32_t ink) {
    put_character(pair + 1, put_character(pair, text, ink), ink);
}
