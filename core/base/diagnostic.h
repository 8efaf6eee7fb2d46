#pragma once

#include "core/base/source_file.h"
#include "core/base/text_edit.h"

#include <QList>

namespace cyano {

enum class Severity { Error, Warning, Info };

/// "error", "warning" or "info": never translated.
QString severityName(Severity severity);

struct QuickFix
{
    QString title;
    SourceFilePtr file;
    TextEdits edits;
    /// Whether it is certain enough to apply with nobody watching.
    bool safe = false;
};

struct Diagnostic
{
    Severity severity = Severity::Error;
    /// Stable, and listed in docs/diagnostics.md.
    QString code;
    SourceRange range;
    /// What is wrong, in one sentence.
    QString summary;
    /// Why it matters or what to do; may be empty.
    QString detail;
    /// Other places that share the fault, such as the remaining edges of a cycle.
    QList<SourceRange> related;
    /// Alternatives, best first.
    QList<QuickFix> fixes;
    /// The name or address at fault, for remedies that have to ask the user something.
    QString subject;
    /// Whether it keeps a deployment from being made, even if it is about an operation that is not run yet.
    bool refusesDeployment = false;

    QString message() const { return detail.isEmpty() ? summary : summary + u' ' + detail; }
};

using Diagnostics = QList<Diagnostic>;

bool hasErrors(const Diagnostics &diagnostics);

} // namespace cyano
