#pragma once

#include "ui/designer/inspector/form.h"

// What can be done to the value at a slot.

namespace cyano::ui {

/// One slot as a row shows it.
struct ShownValue
{
    FormState *state;
    QString id;
    Slot slot;
    /// Absent if nothing is written.
    std::optional<Value> value;
    /// The anchor's name if it is written as an alias.
    QString alias;
    ValueMode mode;
    edit::Relatives relatives;
};

/// How a value is shown unless the user chooses otherwise.
ValueMode naturalMode(const Value &value, const dsl::PropertyDefinition &property);

Box boxFor(const ShownValue &shown);
QList<Command> menuFor(const ShownValue &shown);

/// Runs an edit of the slot's value, having written its seed.
void editSlot(FormState *state, const QString &title, const Slot &shown, const edit::PathEdit &edit,
              const Outcome &outcome = {});
void writeSlot(FormState *state, const Slot &slot, const yaml::Fragment &value, const Outcome &outcome = {});
/// Is given the slot's file, for its anchors. It may parse, so it runs on another thread.
using Reading = std::function<Result<yaml::Fragment>(const yaml::Document &)>;
void writeTyped(FormState *state, const Slot &slot, const Reading &read, const Outcome &outcome = {});
void clearSlot(FormState *state, const Slot &shown, const Outcome &outcome = {});

} // namespace cyano::ui
