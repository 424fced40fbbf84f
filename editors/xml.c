// Turns Tiled's XML into the shape of its JSON, so that one reader serves both.
#include "reader.h"

#include <expat.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>

enum {
    DEEPEST_XML = 256
};

typedef enum xml_role {
    XML_ITEM,  // an object in a list of its parent
    XML_FIELD, // an object in a field of its parent
    XML_MERGE, // its attributes and children are its parent's
    XML_IMAGE,
    XML_CELL,
} xml_role;

typedef struct xml_rule {
    const char *element, *parent; // no parent: any
    xml_role role;
    const char *key, *type, *text_key;
} xml_rule;

// The first that fits counts. Other elements are passed over, with all that they hold.
static const xml_rule xml_rules[] = {
    {"tile", "tileset", XML_ITEM, .key = "tiles"},
    {"tile", "data", XML_CELL, .key = "data"},
    {"tile", "chunk", XML_CELL, .key = "data"},
    {"tileset", "template", XML_FIELD, .key = "tileset"},
    {"tileset", NULL, XML_ITEM, .key = "tilesets"},
    {"object", "template", XML_FIELD, .key = "object"},
    {"object", NULL, XML_ITEM, .key = "objects"},
    {"layer", NULL, XML_ITEM, "layers", .type = "tilelayer"},
    {"objectgroup", NULL, XML_ITEM, "layers", .type = "objectgroup"},
    {"imagelayer", NULL, XML_ITEM, "layers", .type = "imagelayer"},
    {"group", NULL, XML_ITEM, "layers", .type = "group"},
    {"data", "layer", XML_MERGE, .text_key = "data"},
    {"chunk", NULL, XML_ITEM, "chunks", .text_key = "data"},
    {"properties", NULL, .role = XML_MERGE},
    {"property", NULL, XML_ITEM, "properties", .text_key = "value"},
    {"image", NULL, .role = XML_IMAGE},
    {"tileoffset", NULL, XML_FIELD, .key = "tileoffset"},
    {"ellipse", NULL, XML_FIELD, .key = "ellipse"},
    {"capsule", NULL, XML_FIELD, .key = "capsule"},
    {"polygon", NULL, XML_FIELD, .key = "polygon"},
    {"polyline", NULL, XML_FIELD, .key = "polyline"},
};

typedef struct xml_level {
    cJSON *node; // NULL while passing over
    const char *element, *text_key;
} xml_level;

typedef struct xml_reader {
    map_reader *reader;
    XML_Parser parser;
    cJSON *root;
    uint32_t first_line, depth;
    xml_level open[DEEPEST_XML];
    char *text;
    size_t length, room;
} xml_reader;

static uint32_t line_of(const xml_reader *xml) {
    return (uint32_t)XML_GetCurrentLineNumber(xml->parser) + xml->first_line - 1;
}

static void stop(xml_reader *xml, const char *cause) {
    twi_refuse_at(xml->reader, line_of(xml), 0, cause);
    XML_StopParser(xml->parser, XML_FALSE);
}

// To a list, without a key. NULL if memory ran out.
static cJSON *attach(xml_reader *xml, cJSON *parent, const char *key, cJSON *item) {
    if (key ? cJSON_AddItemToObject(parent, key, item) : cJSON_AddItemToArray(parent, item)) {
        return item;
    }
    cJSON_Delete(item);
    twi_lack_memory(xml->reader);
    return NULL;
}

static cJSON *append(xml_reader *xml, cJSON *parent, const char *key, cJSON *item) {
    cJSON *list = cJSON_GetObjectItemCaseSensitive(parent, key);
    return attach(xml, list ? list : attach(xml, parent, key, cJSON_CreateArray()), NULL, item);
}

static const char *attribute(const char **attributes, const char *name) {
    while (*attributes && strcmp(*attributes, name) != 0) {
        attributes += 2;
    }
    return *attributes ? attributes[1] : NULL;
}

static void set_text(xml_reader *xml, cJSON *node, const char *key, const char *text) {
    if (text) {
        attach(xml, node, key, cJSON_CreateString(text));
    }
}

static cJSON *fill(xml_reader *xml, cJSON *node, const char *type, const char **attributes) {
    set_text(xml, node, "type", type);
    for (; *attributes; attributes += 2) {
        set_text(xml, node, attributes[0], attributes[1]);
    }
    attach(xml, node, "<line>", cJSON_CreateNumber(line_of(xml)));
    return node;
}

static cJSON *cell_of(const char *number) {
    char *end = NULL;
    long long id = strtoll(number ? number : "0", &end, 10);
    return cJSON_CreateNumber(*end ? -1 : (double)id);
}

static cJSON *apply(xml_reader *xml, const xml_rule *rule, cJSON *parent, const char **attributes) {
    switch (rule->role) {
    case XML_ITEM:
        return fill(xml, append(xml, parent, rule->key, cJSON_CreateObject()), rule->type,
                    attributes);
    case XML_FIELD:
        return fill(xml, attach(xml, parent, rule->key, cJSON_CreateObject()), NULL, attributes);
    case XML_MERGE:
        return fill(xml, parent, NULL, attributes);
    case XML_IMAGE:
        set_text(xml, parent, "image", attribute(attributes, "source"));
        set_text(xml, parent, "imagewidth", attribute(attributes, "width"));
        set_text(xml, parent, "imageheight", attribute(attributes, "height"));
        break;
    case XML_CELL:
        append(xml, parent, rule->key, cell_of(attribute(attributes, "gid")));
        break;
    }
    return NULL;
}

static xml_level open_child(xml_reader *xml, const xml_level *parent, const char *element,
                            const char **attributes) {
    const xml_rule *end = xml_rules + sizeof xml_rules / sizeof *xml_rules;
    for (const xml_rule *rule = xml_rules; parent->node && rule < end; rule++) {
        if (strcmp(rule->element, element) == 0 &&
            (!rule->parent || strcmp(rule->parent, parent->element) == 0)) {
            return (xml_level){apply(xml, rule, parent->node, attributes), rule->element,
                               rule->text_key};
        }
    }
    return (xml_level){0};
}

static void on_start(void *context, const char *element, const char **attributes) {
    xml_reader *xml = context;
    if (xml->depth == DEEPEST_XML || xml->reader->is_failed) {
        stop(xml, "the XML is nested too deep; the limit is 256");
    } else if (xml->depth == 0) {
        xml->root = fill(xml, cJSON_CreateObject(), element, attributes);
        xml->open[xml->depth++] = (xml_level){xml->root, .element = twi_text(xml->root, "type")};
    } else {
        xml->open[xml->depth] = open_child(xml, &xml->open[xml->depth - 1], element, attributes);
        xml->depth++;
    }
    xml->length = 0;
}

static void on_text(void *context, const char *text, int length) {
    xml_reader *xml = context;
    if (xml->reader->is_failed || !xml->open[xml->depth - 1].text_key) {
        return;
    }
    if (xml->length + (size_t)length >= xml->room) {
        xml->room = 2 * (xml->length + (size_t)length) + 1;
        char *larger = realloc(xml->text, xml->room);
        if (!larger) {
            twi_lack_memory(xml->reader);
            return;
        }
        xml->text = larger;
    }
    memcpy(xml->text + xml->length, text, (size_t)length);
    xml->length += (size_t)length;
    xml->text[xml->length] = '\0';
}

static void on_end(void *context, const char *element) {
    (void)element;
    xml_reader *xml = context;
    if (xml->reader->is_failed) {
        return;
    }
    const xml_level *level = &xml->open[--xml->depth];
    if (xml->length > 0 && strspn(xml->text, " \t\r\n") < xml->length) {
        set_text(xml, level->node, level->text_key, xml->text);
    }
    xml->length = 0;
}

static void on_doctype(void *context, const char *name, const char *system, const char *public,
                       int has_declarations) {
    (void)name, (void)system, (void)public;
    if (has_declarations) {
        stop(context, "the XML declares entities or elements of its own, which no map does");
    }
}

cJSON *twi_parse_xml(map_reader *reader, tw_text text, uint32_t first_line) {
    xml_reader xml = {.reader = reader, .parser = XML_ParserCreate(NULL), .first_line = first_line};
    if (!xml.parser) {
        twi_lack_memory(reader);
        return NULL;
    }
    XML_SetUserData(xml.parser, &xml);
    XML_SetElementHandler(xml.parser, on_start, on_end);
    XML_SetCharacterDataHandler(xml.parser, on_text);
    XML_SetStartDoctypeDeclHandler(xml.parser, on_doctype);
    if (text.length > INT_MAX / 2) {
        twi_refuse_at(reader, 0, 0, "the file is past the limit of 1 GiB");
    } else if (XML_Parse(xml.parser, text.start, (int)text.length, XML_TRUE) != XML_STATUS_OK) {
        enum XML_Error code = XML_GetErrorCode(xml.parser);
        if (code == XML_ERROR_NO_MEMORY) {
            twi_lack_memory(reader);
        }
        bool is_short = code == XML_ERROR_NO_ELEMENTS || code == XML_ERROR_UNCLOSED_TOKEN;
        twi_refuse_at(reader, line_of(&xml), (uint32_t)XML_GetCurrentColumnNumber(xml.parser) + 1,
                      is_short ? "the XML is cut short"
                               : twi_keep(reader, "bad XML: %s", XML_ErrorString(code)));
    }
    XML_ParserFree(xml.parser);
    free(xml.text);
    if (reader->is_failed) {
        cJSON_Delete(xml.root);
        return NULL;
    }
    return xml.root;
}
