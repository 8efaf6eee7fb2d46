#pragma once

#include "core/base/result.h"
#include "ui/common/theme/icons.h"

#include <QMap>

#include <functional>

namespace cyano::ui {

struct SectionItem
{
    QString name;
    QString version;
    /// Where it came from or leads to.
    QString detail;
    /// What to write under `imports`; may be empty.
    QString importAddress;
    bool builtIn = false;
    /// A word or two at the end of its row.
    QString badge;
    /// For a plugin whose code can be installed and is not: what the install dialog takes.
    QString installSubject;

    QString title() const { return version.isEmpty() ? name : name + u' ' + version; }
};

/// What a change to the library did.
struct SectionReport
{
    QString text;
    /// The title of the item to select.
    QString itemTitle;
    bool hasCaveats = false;
};

/// One kind of thing that the library holds: its words, its form, and the work behind its buttons.
/// The functions run on a worker thread.
struct Section
{
    struct Field
    {
        /// The field `location` takes files that are browsed for or dropped.
        QString name;
        QString label;
        QString placeholder;
        bool required = true;
    };
    using Form = QMap<QString, QString>;

    QString title;
    QString introduction;
    QString emptyText;
    theme::Glyph glyph;
    QList<Field> fields;
    QString fileFilter;
    QString addText;
    /// Whether its items have code to install.
    bool installs = false;

    std::function<Result<QList<SectionItem>>()> list;
    std::function<Result<SectionReport>(const Form &, const std::function<bool()> &isCancelled)> add;
    std::function<Result<>(const SectionItem &)> remove;
};

Section pluginSection(bool offline);
Section blueprintSection(bool offline);
Section mappingSection();

} // namespace cyano::ui
