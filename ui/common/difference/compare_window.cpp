#include "ui/common/difference/compare_window.h"

#include "core/base/threads.h"
#include "core/blueprint/dsl/compiler.h"
#include "core/blueprint/library/committed.h"
#include "ui/common/difference/difference_view.h"
#include "ui/common/difference/row_details.h"
#include "ui/common/document/document.h"
#include "ui/common/document/file_names.h"
#include "ui/common/document/workspace.h"
#include "ui/common/theme/prompts.h"

#include <QBoxLayout>
#include <QDir>
#include <QPushButton>

namespace cyano::ui {

using theme::unit;

namespace {

/// What has errors is not compared, since a part that is missing would pass for one that was removed.
Result<> checkComparable(const Diagnostics &diagnostics, const QString &name)
{
    const auto error = std::ranges::find(diagnostics, Severity::Error, &Diagnostic::severity);
    if (error == diagnostics.end())
        return {};
    return fail(CompareWindow::tr("%1 has errors, so it cannot be compared. %2: %3")
                    .arg(name, fileAndLineOf(error->range), error->summary));
}

} // namespace

CompareWindow::CompareWindow(QWidget *parent)
    : QDialog(parent),
      m_view(new DifferenceView),
      m_heading(new Label(tr("Compare"), Font::Title)),
      m_export(new QPushButton(theme::icon("export"), tr("Export Picture…")))
{
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(m_heading->text());
    m_heading->setElideMode(Qt::ElideMiddle);
    m_export->setEnabled(false);
    auto *close = new QPushButton(tr("Close"));
    auto *top = new QHBoxLayout;
    top->setContentsMargins(5 * unit, 3 * unit, 3 * unit, 3 * unit);
    top->setSpacing(2 * unit);
    top->addWidget(m_heading, 1);
    for (QPushButton *button : {m_export, close}) {
        button->setAutoDefault(false);
        top->addWidget(button);
    }
    auto *column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addLayout(top);
    column->addWidget(makeHairline());
    column->addWidget(m_view, 1);
    resize(parent->window()->size() * 0.9);
    connect(close, &QPushButton::clicked, this, &QDialog::reject);
    connect(m_export, &QPushButton::clicked, this, &CompareWindow::chooseExport);
    connect(m_view, &QStackedWidget::currentChanged, this, [this] {
        m_export->setEnabled(m_view->comparison().layout != nullptr);
        if (m_export->isEnabled())
            m_view->setFocus();
    });
}

void CompareWindow::setHeading(const QString &before, const QString &after)
{
    m_heading->setText(QStringLiteral("%1 → %2").arg(before, after));
    setWindowTitle(tr("Compare %1").arg(m_heading->text()));
}

void CompareWindow::compare(const std::function<Result<Comparison>()> &work)
{
    inBackground(work).then(this, [this, number = ++m_comparisons](const Result<Comparison> &made) {
        if (number == m_comparisons)
            made ? m_view->setComparison(*made)
                 : m_view->showMessage({"warning", Role::Warning}, made.error());
    });
}

CompareWindow *CompareWindow::withFile(Document *document, const QString &olderPath, QWidget *parent)
{
    auto *window = new CompareWindow(parent);
    const QFileInfo file(olderPath);
    const QString name = distinctName(QDir::cleanPath(file.absoluteFilePath()), {document->path()});
    library::ImportOptions options = document->workspace()->importOptions();
    options.unsaved.clear();
    window->follow(document, [olderPath, name, options]() -> Result<Older> {
        const Result<SourceFilePtr> text = SourceFile::read(olderPath);
        if (!text)
            return fail(olderPath + ": " + text.error());
        library::ImportChain imports(options);
        return Older{dsl::compile(*text, imports), name};
    });
    return window;
}

CompareWindow *CompareWindow::withLastCommit(Document *document, QWidget *parent)
{
    auto *window = new CompareWindow(parent);
    window->follow(
        document,
        [path = document->path(), options = document->workspace()->importOptions()]() -> Result<Older> {
            const Result<library::CommittedBlueprint> committed = library::compileCommitted(path, options);
            if (!committed)
                return committed.failure();
            return Older{committed->blueprint, tr("Commit %1").arg(committed->commit)};
        });
    return window;
}

void CompareWindow::follow(Document *document, const std::function<Result<Older>()> &read)
{
    m_view->setEditable(true);
    connect(document, &QObject::destroyed, this, &QDialog::reject);
    connect(m_view, &DifferenceView::editRequested, document, [this, document](const SourceRange &range) {
        reject();
        document->workspace()->setActive(document);
        document->reveal(range);
    });
    inBackground(read).then(this, [this, open = QPointer(document)](const Result<Older> &older) {
        if (!older)
            return m_view->showMessage({"warning", Role::Warning}, older.error());
        if (!open)
            return;
        setHeading(older->name, open->fileName());
        const auto refresh = [this, open, version = *older] { compareWith(version, open); };
        connect(open, &Document::snapshotChanged, this, refresh);
        refresh();
    });
}

void CompareWindow::compareWith(const Older &older, const Document *document)
{
    if (!document->isCurrent())
        return;
    const Result<> isWhole =
        checkComparable(document->isBroken() ? document->diagnostics() : document->blueprint()->diagnostics,
                        document->fileName());
    compare([older, isWhole, newer = document->blueprint(), arrangement = document->arrangement(),
             shown = document->layout()]() -> Result<Comparison> {
        if (const Result<> wasWhole = checkComparable(older.blueprint->diagnostics, older.name); !wasWhole)
            return wasWhole.failure();
        if (!isWhole)
            return isWhole.failure();
        Comparison comparison =
            compareVersions(older.blueprint, newer, diff::compare(*older.blueprint, *newer));
        layOutComparison(comparison, arrangement, shown);
        return comparison;
    });
}

void CompareWindow::chooseExport()
{
    const auto write = [this, comparison = m_view->comparison(),
                        title = m_heading->text()](const QString &path) {
        inBackground([comparison, title, path] {
            return exportComparison(comparison, title, path);
        }).then(this, [this](const Result<> &written) {
            if (!written)
                showError(this, tr("The picture was not exported"), written.error());
        });
    };
    const QFileInfo newer(m_view->comparison().after->document().file()->path());
    chooseFileToSave(this, tr("Export Picture"), newer.dir().filePath("difference.svg"),
                     {"SVG (*.svg)", "PNG (*.png)", "PDF (*.pdf)"}, write);
}

} // namespace cyano::ui
