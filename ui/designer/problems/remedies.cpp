#include "ui/designer/problems/remedies.h"

#include "core/blueprint/library/plugin_imports.h"
#include "core/blueprint/library/url_imports.h"
#include "ui/common/document/document.h"
#include "ui/common/document/quick_fixes.h"
#include "ui/common/document/workspace.h"
#include "ui/designer/library/fetch_dialog.h"
#include "ui/designer/library/library_dialog.h"

namespace cyano::ui {

theme::Glyph glyphFor(Severity severity)
{
    if (severity == Severity::Error)
        return {"error", Role::Failed};
    return severity == Severity::Warning ? theme::Glyph{"warning", Role::Warning}
                                         : theme::Glyph{"info", Role::Accent};
}

Diagnostics sortedProblems(const Document &document)
{
    Diagnostics problems = document.diagnostics();
    const auto place = [&](const Diagnostic &problem) {
        const QString path = problem.range.path();
        return std::tuple(problem.severity, path != document.path(), path, problem.range.begin);
    };
    std::stable_sort(problems.begin(), problems.end(),
                     [&](const Diagnostic &a, const Diagnostic &b) { return place(a) < place(b); });
    return problems;
}

Remedies::Remedies(Workspace *workspace, QWidget *window)
    : QObject(window), m_workspace(workspace), m_window(window)
{
    connect(workspace, &Workspace::pluginsWanted, this, &Remedies::getPlugins);
}

QList<Remedy> Remedies::forProblem(Document *document, const Diagnostic &problem)
{
    QList<Remedy> remedies;
    if (library::catalogueCanMend(problem))
        remedies.append({tr("Get It…"), [this, document] { getPlugins(document); }});
    for (const QuickFix &fix : problem.fixes)
        remedies.append({fix.title, [document, problem, fix] { applyQuickFix(document, problem, fix); }});
    if (const QString title = LibraryDialog::remedyTitle(problem); !title.isEmpty())
        remedies.append({title, [this, problem] { libraryDialog()->showRemedy(problem); }});
    const bool fetchFailed = problem.code == u"import-unreachable" || problem.code == u"import-stale";
    if (fetchFailed && !m_workspace->importOptions().offline) {
        remedies.append({tr("Try again"), [this] {
                             library::forgetRecentFetches();
                             m_workspace->importsChanged();
                         }});
    }
    return remedies;
}

void Remedies::getPlugins(Document *document)
{
    const library::NeedsRequest request{.blueprintPath = document->path(),
                                        .imports = m_workspace->importOptions()};
    auto *dialog = new FetchDialog(request, m_window);
    connect(dialog, &FetchDialog::libraryChanged, m_workspace, &Workspace::importsChanged);
    connect(dialog, &FetchDialog::otherSourceWanted, this,
            [this] { libraryDialog()->showPage(LibraryDialog::Page::Plugins); });
    dialog->open();
}

LibraryDialog *Remedies::libraryDialog()
{
    if (!m_library) {
        m_library = new LibraryDialog(m_workspace->importOptions().offline, m_window);
        connect(m_library, &LibraryDialog::changed, m_workspace, &Workspace::importsChanged);
    }
    return m_library;
}

} // namespace cyano::ui
