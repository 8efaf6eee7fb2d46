#pragma once

#include "core/blueprint/edit/vocabulary.h"
#include "ui/common/theme/theme.h"

// A page of the inspector is a list of these values, made afresh for each snapshot. The widgets that show
// them are matched by id and live on, which is how focus and half-typed text survive.

namespace cyano::ui {

/// Hears whether a change was made. An empty error means that the user called it off.
using Outcome = std::function<void(const Result<> &)>;

struct Command
{
    /// Empty for a separator.
    QString text;
    std::function<void()> run;
    QString icon;
    bool isChecked = false;
    /// Goes in the menu's submenu.
    bool isRare = false;
    /// Of a row's button. The others are disabled on a read-only page.
    bool worksReadOnly = false;
};

/// Where a row's text is typed.
struct Box
{
    enum class Kind { Line, Text, Yaml };

    QString text;
    QString placeholder;
    std::function<void(const QString &, const Outcome &)> commit;
    /// What may come next, given the items before the one being typed.
    std::function<edit::Terms(const QStringList &)> terms;
    Kind kind = Kind::Line;
    /// Says what the text is: `input`, `secret`, `script`.
    QString chip;
    /// If not 0, the text is items with commas between them, and is complete once it has this many.
    int itemCount = 0;
    /// It makes something new, only on Return or Tab, and is then empty again.
    bool adds = false;
    /// Escape was pressed.
    std::function<void()> cancel;
    /// Says what is wrong with the text so far, as it is typed. It runs on another thread. Optional.
    std::function<Result<>(const QString &)> check;
};

struct Row
{
    /// Also the objectName of its box. Usually the path of its value below the selected thing.
    QString id;
    QString label;
    int depth = 0;
    /// At the right of the label.
    QString note;
    QString icon;
    QString toolTip;
    bool isRequired = false;
    bool isStrong = false;
    /// Has a line above it.
    bool isRuled = false;
    /// It is there only to make a change, and is left out for what cannot be changed here.
    bool onlyEdits = false;
    /// Present if the row has others under it.
    std::optional<bool> isOpen;
    /// What clicking the label does.
    std::function<void()> activate;
    QList<Command> buttons;
    std::function<QList<Command>()> menu;
    std::optional<Box> box;
    /// Under the box if that was the last to have the focus, or always if there is no box.
    QString help;
    QString problem;
    Role problemRole = Role::Failed;
};

} // namespace cyano::ui
