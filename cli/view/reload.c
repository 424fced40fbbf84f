// The program's readers give up by exiting, and the server must outlive a half-saved level. So a
// child process reads it, and prints either the answer or its complaint.
#include "support/fail.h"
#include "view/view.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

// Gives what the child printed, to be freed.
static char *run_reader(const viewed_level *level, bool *has_succeeded) {
    int ends[2];
    pid_t child = pipe(ends) == 0 ? fork() : -1;
    if (child < 0) {
        fail_input("cannot start a process to read the level");
    }
    if (child == 0) {
        dup2(ends[1], STDOUT_FILENO);
        dup2(ends[1], STDERR_FILENO);
        print_json(describe_level(level));
        _Exit(fflush(stdout) != 0);
    }
    close(ends[1]);
    FILE *printed = must_exist(fdopen(ends[0], "r"));
    char *line = NULL;
    size_t room = 0;
    if (getline(&line, &room, printed) < 0) {
        free(line);
        line = must_exist(strdup("the level could not be read"));
    }
    fclose(printed);
    int ending = 0;
    *has_succeeded = waitpid(child, &ending, 0) == child && ending == 0;
    return line;
}

char *reload_level(viewed_level *level, const char *name, const char *selectors) {
    viewed_level wanted = *level;
    wanted.name = name ? name : level->name;
    wanted.selectors = selectors ? selectors : level->selectors;
    bool has_succeeded = false;
    char *printed = run_reader(&wanted, &has_succeeded);
    if (has_succeeded) {
        cJSON_Delete(level->answer);
        level->answer = cJSON_Parse(printed);
        return printed;
    }
    static const char prefix[] = "tilewit: ";
    size_t skipped = strncmp(printed, prefix, strlen(prefix)) == 0 ? strlen(prefix) : 0;
    printed[strcspn(printed, "\n")] = '\0';
    cJSON *answer = cJSON_CreateObject();
    json_add(answer, "problem", cJSON_CreateString(printed + skipped));
    char *text = must_exist(cJSON_PrintUnformatted(answer));
    cJSON_Delete(answer);
    free(printed);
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
