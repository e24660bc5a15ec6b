#pragma once

#include <algorithm>
#include <cassert>
#include <cstddef>
#include <string>
#include <utility>
#include <vector>

#include <campaign/id.hpp>

namespace campaign {

/// The ids from 0 up to a count, for range-for loops.
template <class IdType>
class IdRange {
public:
    struct Iterator {
        std::size_t index;

        IdType operator*() const { return IdType{index}; }
        void operator++() { ++index; }
        bool operator==(const Iterator&) const = default;
    };

    explicit IdRange(std::size_t count) : count_{count} {}

    [[nodiscard]] Iterator begin() const { return {0}; }
    [[nodiscard]] Iterator end() const { return {count_}; }

private:
    std::size_t count_;
};

/// A flat vector that only its own kind of id can index.
template <class IdType, class Row>
class Table {
public:
    Table() = default;
    explicit Table(std::size_t count, const Row& row = Row{}) : rows_(count, row) {}

    decltype(auto) operator[](IdType id) {
        assert(id.index() < size());
        return rows_[id.index()];
    }
    decltype(auto) operator[](IdType id) const {
        assert(id.index() < size());
        return rows_[id.index()];
    }

    IdType add(Row row) {
        rows_.push_back(std::move(row));
        return IdType{size() - 1};
    }

    [[nodiscard]] std::size_t size() const { return rows_.size(); }
    [[nodiscard]] bool empty() const { return rows_.empty(); }
    [[nodiscard]] IdRange<IdType> ids() const { return IdRange<IdType>{size()}; }
    [[nodiscard]] auto begin() { return rows_.begin(); }
    [[nodiscard]] auto end() { return rows_.end(); }
    [[nodiscard]] auto begin() const { return rows_.begin(); }
    [[nodiscard]] auto end() const { return rows_.end(); }

    bool operator==(const Table&) const = default;

private:
    std::vector<Row> rows_;
};

template <class Items, class Item>
[[nodiscard]] bool contains(const Items& items, const Item& item) {
    return std::find(std::begin(items), std::end(items), item) != std::end(items);
}

template <class Item>
void sort_unique(std::vector<Item>& items) {
    std::sort(items.begin(), items.end());
    items.erase(std::unique(items.begin(), items.end()), items.end());
}

/// The names of `ids`, by `state.name(id)`.
template <class State, class Ids>
[[nodiscard]] std::vector<std::string> names_of(const State& state, const Ids& ids) {
    std::vector<std::string> names;
    names.reserve(ids.size());
    for (const auto& id : ids) {
        names.push_back(state.name(id));
    }
    return names;
}

}  // namespace campaign
