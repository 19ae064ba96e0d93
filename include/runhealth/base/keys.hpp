#pragma once

/// Within a struct, lists the members that are its JSON keys, in order. Whatever walks a report calls
/// `visit_keys` with a function of the names, as one comma-separated text, and the members.
#define RUNHEALTH_KEYS(...)                                                                                  \
    template <typename Visit>                                                                                \
    void visit_keys(const Visit& visit) {                                                                    \
        visit(#__VA_ARGS__, __VA_ARGS__);                                                                    \
    }                                                                                                        \
    template <typename Visit>                                                                                \
    void visit_keys(const Visit& visit) const {                                                              \
        visit(#__VA_ARGS__, __VA_ARGS__);                                                                    \
    }
