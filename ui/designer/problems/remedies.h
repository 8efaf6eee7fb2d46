#pragma once

#include "core/base/diagnostic.h"
#include "ui/common/theme/icons.h"

#include <QObject>

#include <functional>

namespace cyano::ui {

class Document;
class LibraryDialog;
class Workspace;

theme::Glyph glyphFor(Severity severity);
/// Errors first, and each kind in the order of files and lines.
Diagnostics sortedProblems(const Document &document);

struct Remedy
{
    QString title;
    std::function<void()> apply;
};

/// What can be done about a problem: its quick fixes, and whatever the library offers for a failed import.
class Remedies : public QObject
{
    Q_OBJECT

public:
    Remedies(Workspace *workspace, QWidget *window);

    /// Best first. Each is good for as long as the document is open.
    QList<Remedy> forProblem(Document *document, const Diagnostic &problem);
    /// Made when it is first needed. A change in it compiles every blueprint again.
    LibraryDialog *libraryDialog();

private:
    /// All that the blueprint lacks, after asking.
    void getPlugins(Document *document);

    Workspace *m_workspace;
    QWidget *m_window;
    LibraryDialog *m_library = nullptr;
};

} // namespace cyano::ui
