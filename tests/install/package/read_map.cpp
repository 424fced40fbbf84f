// Reaches the XML parser, which the package must bring along.
#include <cstdio>
#include <tilewit/map_file.h>

int main() {
    static const char text[] = "<map><layer></map>";
    tw_map_source source = {TW_SIZED(tw_map_source), .text = text, .length = sizeof text - 1};
    tw_map *map;
    std::puts(tw_status_name(tw_map_read(&source, nullptr, &map, nullptr)));
}
