#include "levels/levels.h"

#include "support/fail.h"
#include "support/files.h"

#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

typedef struct link_loader {
    level_file *file;
    char *text;
} link_loader;

char *path_beside(const level_file *file, const char *path) {
    const char *slash = strrchr(file->path, '/');
    int folder = slash && *path != '/' ? (int)(slash + 1 - file->path) : 0;
    size_t size = (size_t)folder + strlen(path) + 1;
    char *joined = allocate(size, 1);
    snprintf(joined, size, "%.*s%s", folder, file->path, path);
    return joined;
}

// A link to a pipe or a device would never end.
static const char *load_link(void *context, const char *link, size_t *length) {
    link_loader *loader = context;
    char *path = path_beside(loader->file, link);
    struct stat found;
    free(loader->text);
    loader->text =
        stat(path, &found) == 0 && S_ISREG(found.st_mode) ? read_file(path, length) : NULL;
    level_file *file = loader->file;
    file->links = must_exist(realloc(file->links, (file->link_count + 1) * sizeof *file->links));
    file->links[file->link_count++] = path;
    return loader->text;
}

static void read_map(level_file *file, const char *text, size_t length, const char *name) {
    link_loader loader = {.file = file};
    tw_map_source source = {TW_SIZED(tw_map_source), .text = text,      .length = length,
                            .level = name,           .load = load_link, .context = &loader};
    tw_error error = {0};
    must_read(tw_map_read(&source, NULL, &file->map, &error), file->path, &error);
    free(loader.text);
}

static void select_level(const arguments *given, level_file *file, uint32_t saved_lines) {
    tw_error error = {0};
    tw_status status = tw_map_select(file->map, file->selectors, strlen(file->selectors),
                                     &file->level, &file->frame, &error);
    bool is_saved = error.line > 0 && error.line <= saved_lines;
    error.line = is_saved ? error.line : 0;
    must_read(status, is_saved ? flag_text(given, "selectors") : file->path, &error);
    if (*error.message) {
        warn("%s: %s", name_of_input(file->path), error.message);
    }
}

level_file read_level_file(const char *path, const char *name) {
    level_file file = {.path = must_exist(strdup(path)), .frame = {TW_SIZED(tw_map_frame)}};
    size_t length = 0;
    char *text = read_file(file.path, &length);
    if (tw_is_map_file(text, length)) {
        read_map(&file, text, length, name);
    } else {
        tw_error error = {0};
        must_read(tw_level_read(text, length, NULL, &file.level, &error), file.path, &error);
    }
    free(text);
    return file;
}

level_file open_level_file(const arguments *given, const char *path, const char *name) {
    const char *mark = access(path, F_OK) != 0 ? strrchr(path, '#') : NULL;
    char *bare = must_exist(strndup(path, mark ? (size_t)(mark - path) : strlen(path)));
    name = mark ? mark + 1 : name;
    uint32_t saved_lines = 0;
    char *selectors = gather_selectors(given, &saved_lines);
    level_file file = read_level_file(bare, name);
    file.selectors = selectors;
    free(bare);
    if (!file.map && (file.selectors || name)) {
        fail_usage("%s is not a Tiled or LDtk file, so it takes no selector and has no levels",
                   name_of_input(file.path));
    }
    if (file.selectors && !name && tw_map_level_at(file.map, 1)) {
        fail_usage("%s has several levels; name one, as in %s#%s", name_of_input(file.path),
                   file.path, tw_map_level(file.map));
    }
    if (file.selectors) {
        select_level(given, &file, saved_lines);
    }
    return file;
}

void close_level_file(level_file *file) {
    tw_level_destroy(file->level);
    tw_map_destroy(file->map);
    for (size_t i = 0; i < file->link_count; i++) {
        free(file->links[i]);
    }
    free(file->links);
    free(file->selectors);
    free(file->path);
}

static tw_level *take_level(const arguments *given, level_file file) {
    if (!file.level) {
        list_map(stderr, &file);
        fail_usage("%s needs selectors, such as --wall, to say which tiles are what",
                   name_of_input(file.path));
    }
    find_places(given, &file);
    tw_level *level = file.level;
    file.level = NULL;
    close_level_file(&file);
    return level;
}

tw_level *load_level(const arguments *given) {
    return take_level(given, open_level_file(given, operand_of(given), flag_text(given, "level")));
}

tw_level *load_game_level(const arguments *given) {
    return take_level(given, open_level_file(given, flag_text(given, "level"), NULL));
}
