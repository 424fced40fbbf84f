// A sentry run by a behaviour tree. Pipe its output into `dot -Tpng` to see the tree mid-patrol.
#include <stdio.h>
#include <tilewit/tilewit.h>

typedef struct sentry {
    int health, steps;
} sentry;

static bool is_hurt(void *agent) {
    return ((sentry *)agent)->health < 30;
}

static tw_bt_result rest(void *agent, uint32_t ticks) {
    (void)ticks;
    return ++((sentry *)agent)->health < 50 ? TW_BT_RUNNING : TW_BT_SUCCESS;
}

static tw_bt_result patrol(void *agent, uint32_t ticks) {
    ((sentry *)agent)->steps++;
    return ticks < 100 ? TW_BT_RUNNING : TW_BT_SUCCESS;
}

int main(void) {
    enum {
        ROOT,
        RECOVER,
        HURT,
        REST,
        PATROL,
        NODE_COUNT
    };
    static const tw_bt_node nodes[NODE_COUNT] = {
        [ROOT] = {.kind = TW_BT_REACTIVE_SELECTOR},
        [RECOVER] = {TW_BT_SEQUENCE, .parent = ROOT},
        [HURT] = {TW_BT_CONDITION, RECOVER, "hurt", .test = is_hurt},
        [REST] = {TW_BT_ACTION, RECOVER, "rest", .act = rest},
        [PATROL] = {TW_BT_ACTION, ROOT, "patrol", .act = patrol},
    };
    tw_bt *tree;
    tw_error error;
    if (tw_bt_create(nodes, NODE_COUNT, NULL, &tree, &error)) {
        return 1;
    }

    sentry guard = {.health = 20};
    uint32_t memory[NODE_COUNT] = {0};
    for (int tick = 0; tick < 40; tick++) {
        tw_bt_tick(tree, memory, &guard);
    }
    char picture[1000];
    tw_bt_write_dot(tree, memory, picture, sizeof picture);
    fputs(picture, stdout);

    tw_bt_destroy(tree);
    return guard.steps == 10 ? 0 : 1;
}
