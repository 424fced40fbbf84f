// Upper confidence bounds applied to trees (Kocsis and Szepesvari), with a bandit for each player.
#include "core/bits.h"
#include "decide/tree.h"

#include <math.h>

enum {
    UCT_USUAL_BUDGET = 1000,
    UCT_USUAL_PLAYOUT_STEPS = 1000,
};

typedef struct uct_search {
    tw_tree *tree;
    tw_tree_query query;
    bool is_misled; // the game listed an action that it does not have
} uct_search;

// Within 0.06 of the natural logarithm, and the same bits everywhere, which libm's is not.
static float uct_log(uint32_t count) {
    int32_t whole = twi_highest_bit(count);
    return 0.6931472F * ((float)(whole - 1) + (float)count / (float)(1U << whole));
}

static uint32_t *uct_row(const tw_tree *tree, uint32_t row) {
    return tree->choices + (size_t)row * tree->game.action_count;
}

static uint32_t uct_list_legal(uct_search *search, const void *state, uint32_t player,
                               uint32_t *actions) {
    const tw_tree_game *game = &search->tree->game;
    uint32_t count = game->list_actions(game->context, state, player, actions);
    search->is_misled |= count > game->action_count;
    for (uint32_t i = 0; i < count && !search->is_misled; i++) {
        search->is_misled = actions[i] >= game->action_count;
    }
    if (count == 0 || search->is_misled) {
        actions[0] = 0;
        return 1;
    }
    return count;
}

static uint32_t uct_list_choices(uct_search *search, const void *state, uint32_t player,
                                 uint32_t depth, uint32_t *actions) {
    const tw_tree_game *game = &search->tree->game;
    uint32_t count = uct_list_legal(search, state, player, actions);
    if (count == 1 || !game->prune) {
        return count;
    }
    uint32_t kept = game->prune(game->context, state, player, depth, actions, count);
    return kept > 0 && kept < count ? kept : count;
}

// Untried actions come first, from a random one on, or the players would try theirs in lockstep.
static uint32_t uct_select(const uct_search *search, uint32_t node, uint32_t player,
                           const uint32_t *actions, uint32_t count) {
    if (count == 1) {
        return actions[0];
    }
    const tw_tree_rating *ratings = twi_tree_ratings(search->tree, node, player);
    float spread = uct_log(search->tree->nodes[node].visits | 1);
    uint32_t place = tw_random_below(search->query.random, count);
    uint32_t best = actions[place];
    float best_bound = -INFINITY;
    for (uint32_t i = 0; i < count; i++, place = place + 1 < count ? place + 1 : 0) {
        tw_tree_rating rating = ratings[actions[place]];
        if (rating.visits == 0) {
            return actions[place];
        }
        float bound =
            rating.score + search->query.exploration * sqrtf(spread / (float)rating.visits);
        if (bound > best_bound) {
            best_bound = bound;
            best = actions[place];
        }
    }
    return best;
}

static void uct_choose(uct_search *search, uint32_t node, uint32_t depth, uint32_t *chosen) {
    const tw_tree *tree = search->tree;
    for (uint32_t player = 0; player < tree->game.player_count; player++) {
        uint32_t *actions = uct_row(tree, depth == 0 ? player : tree->game.player_count);
        uint32_t count = depth == 0 ? tree->root_choice_counts[player]
                                    : uct_list_choices(search, tree->state, player, depth, actions);
        chosen[player] = uct_select(search, node, player, actions, count);
    }
}

static void uct_play_out(uct_search *search, double *scores) {
    const tw_tree *tree = search->tree;
    const tw_tree_game *game = &tree->game;
    uint32_t *actions = uct_row(tree, game->player_count);
    for (uint32_t step = 0; step < search->query.playout_steps; step++) {
        uint32_t chosen[TW_MAX_TREE_PLAYERS];
        for (uint32_t player = 0; player < game->player_count; player++) {
            uint32_t count = uct_list_legal(search, tree->state, player, actions);
            chosen[player] = actions[count > 1 ? tw_random_below(search->query.random, count) : 0];
        }
        if (search->is_misled ||
            game->step(game->context, tree->state, chosen, search->query.random, scores)) {
            return;
        }
    }
    for (uint32_t player = 0; player < game->player_count; player++) {
        scores[player] = 0.5;
    }
}

// Walks down to a new node or the end of the game, scores it, and returns the steps taken.
static uint32_t uct_descend(uct_search *search, double *scores) {
    tw_tree *tree = search->tree;
    const tw_tree_game *game = &tree->game;
    uint32_t depth = 0;
    for (uint32_t node = tree->root; node && depth < TW_MAX_TREE_DEPTH;) {
        uint32_t *step = tree->path + (size_t)depth * (game->player_count + 1);
        step[0] = node;
        uct_choose(search, node, depth++, step + 1);
        if (search->is_misled ||
            game->step(game->context, tree->state, step + 1, search->query.random, scores)) {
            return depth;
        }
        node = twi_tree_child(tree, node, step + 1);
        if (!node) {
            twi_tree_add_child(tree, step[0], step + 1);
        }
    }
    if (game->evaluate) {
        game->evaluate(game->context, tree->state, search->query.random, scores);
    } else {
        uct_play_out(search, scores);
    }
    return depth;
}

static void uct_simulate(uct_search *search) {
    tw_tree *tree = search->tree;
    const tw_tree_game *game = &tree->game;
    if (game->copy) {
        game->copy(game->context, tree->state, search->query.state);
    } else {
        memcpy(tree->state, search->query.state, game->state_size);
    }
    double scores[TW_MAX_TREE_PLAYERS] = {0};
    const uint32_t *step = tree->path;
    for (uint32_t left = uct_descend(search, scores); left > 0; left--) {
        uint32_t node = *step++;
        tree->nodes[node].visits += tree->nodes[node].visits < UINT32_MAX;
        for (uint32_t player = 0; player < game->player_count; player++) {
            tw_tree_rating *rating = &twi_tree_ratings(tree, node, player)[*step++];
            rating->visits += rating->visits < UINT32_MAX;
            rating->score += ((float)scores[player] - rating->score) / (float)rating->visits;
        }
    }
}

// A kept subtree may rate actions that the dice have since ruled out.
static void uct_open_root(uct_search *search, uint32_t player) {
    tw_tree *tree = search->tree;
    uint32_t *actions = uct_row(tree, player);
    uint32_t count = uct_list_choices(search, search->query.state, player, 0, actions);
    tree->root_choice_counts[player] = count;
    uint32_t *is_listed = uct_row(tree, tree->game.player_count);
    memset(is_listed, 0, tree->game.action_count * sizeof *is_listed);
    for (uint32_t i = 0; i < count; i++) {
        is_listed[actions[i]] = 1;
    }
    for (uint32_t action = 0; action < tree->game.action_count; action++) {
        if (!is_listed[action]) {
            twi_tree_ratings(tree, tree->root, player)[action] = (tw_tree_rating){0};
        }
    }
}

static uint32_t uct_most_tried(const tw_tree *tree, uint32_t player) {
    const tw_tree_rating *ratings = twi_tree_ratings(tree, tree->root, player);
    const uint32_t *actions = uct_row(tree, player);
    uint32_t best = actions[0];
    for (uint32_t i = 1; i < tree->root_choice_counts[player]; i++) {
        tw_tree_rating rating = ratings[actions[i]];
        if (rating.visits > ratings[best].visits ||
            (rating.visits == ratings[best].visits && rating.score > ratings[best].score)) {
            best = actions[i];
        }
    }
    return best;
}

tw_status tw_tree_search(tw_tree *tree, const tw_tree_query *query, uint32_t *best) {
    uct_search search = {.tree = tree};
    tw_tree_query *asked = &search.query;
    tw_status status = tw_read_sized(asked, sizeof *asked, query);
    if (status != TW_OK) {
        return status;
    }
    if (!tree || !asked->state || !asked->random || !(asked->exploration >= 0)) {
        return TW_BAD_ARGUMENT;
    }
    asked->budget = asked->budget ? asked->budget : UCT_USUAL_BUDGET;
    asked->playout_steps = asked->playout_steps ? asked->playout_steps : UCT_USUAL_PLAYOUT_STEPS;
    asked->exploration = asked->exploration > 0 ? asked->exploration : 1;
    for (uint32_t player = 0; player < tree->game.player_count; player++) {
        uct_open_root(&search, player);
    }
    for (uint32_t done = 0; done < asked->budget && !search.is_misled; done++) {
        uct_simulate(&search);
    }
    if (search.is_misled) {
        tw_tree_clear(tree);
        return TW_BAD_ARGUMENT;
    }
    for (uint32_t player = 0; best && player < tree->game.player_count; player++) {
        best[player] = uct_most_tried(tree, player);
    }
    return TW_OK;
}
