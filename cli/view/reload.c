// The level is read again whenever the page asks, and the server outlives a half-saved one.
#include "support/fail.h"
#include "view/view.h"

#include <stdlib.h>
#include <sys/stat.h>

char *reload_level(viewed_level *level, const char *name, const char *selectors) {
    viewed_level wanted = *level;
    wanted.name = name ? name : level->name;
    wanted.selectors = selectors ? selectors : level->selectors;
    cJSON *answer = NULL;
    problem trouble = {0};
    if (describe_level(&wanted, &answer, &trouble) == TW_OK) {
        cJSON_Delete(level->answer);
        level->answer = answer;
        return must_exist(cJSON_PrintUnformatted(answer));
    }
    make_printable(trouble.message);
    answer = cJSON_CreateObject();
    json_add(answer, "problem", cJSON_CreateString(trouble.message));
    char *text = must_exist(cJSON_PrintUnformatted(answer));
    cJSON_Delete(answer);
    return text;
}

static uint64_t stamp_with(uint64_t stamp, const char *path) {
    struct stat found = {0};
    stat(path, &found);
#ifdef __APPLE__
    struct timespec saved = found.st_mtimespec;
#else
    struct timespec saved = found.st_mtim;
#endif
    const uint64_t facts[] = {found.st_ino, found.st_size, saved.tv_sec, saved.tv_nsec};
    for (size_t i = 0; i < COUNT_OF(facts); i++) {
        stamp = stamp * 1099511628211U + facts[i];
    }
    return stamp;
}

uint64_t stamp_of_level(const viewed_level *level) {
    uint64_t stamp = stamp_with(0, level->path);
    static const char *const lists[] = {"links", "images"};
    for (size_t i = 0; i < COUNT_OF(lists); i++) {
        const cJSON *list = cJSON_GetObjectItem(level->answer, lists[i]);
        for (const cJSON *path = list ? list->child : NULL; path; path = path->next) {
            stamp = stamp_with(stamp, path->valuestring);
        }
    }
    return stamp;
}

char *find_level_image(const viewed_level *level, const char *name) {
    const cJSON *path =
        cJSON_GetObjectItemCaseSensitive(cJSON_GetObjectItem(level->answer, "images"), name);
    return path ? realpath(path->valuestring, NULL) : NULL;
}
