// The entry point for libFuzzer. FUZZ_TARGET names the target; without it, they are listed.
#include "fuzz/targets.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static target *chosen;

int LLVMFuzzerInitialize(const int *count, char ***words) {
    (void)count;
    (void)words;
    const char *name = getenv("FUZZ_TARGET");
    for (uint32_t i = 0; i < LENGTH_OF(targets); i++) {
        if (!name) {
            puts(targets[i].name);
        } else if (strcmp(name, targets[i].name) == 0) {
            chosen = targets[i].aim;
            return 0;
        }
    }
    if (name) {
        fprintf(stderr, "There is no target '%s'.\n", name);
    }
    exit(name ? 2 : 0);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t length) {
    run_trial(chosen, &(trial){.input = {(const char *)bytes, length}});
    return 0;
}
