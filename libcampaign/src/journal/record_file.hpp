#pragma once

/// A round's `record.yaml` and `private.yaml`.

#include "journal/record.hpp"
#include "journal/store.hpp"

namespace campaign::journal {

[[nodiscard]] Record load_record(const Store& store, int round);
void save_record(Store& store, const Record& record);

}  // namespace campaign::journal
