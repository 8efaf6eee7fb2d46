#include "ui/shell/window/includes.h"

#include "core/base/threads.h"
#include "core/blueprint/library/importers.h"
#include "ui/common/document/document.h"
#include "ui/common/document/file_names.h"
#include "ui/common/document/workspace.h"
#include "ui/common/source/source_view.h"
#include "ui/common/theme/widgets.h"
#include "ui/shell/window/design_page.h"
#include "ui/shell/window/files.h"

#include <QMenu>
#include <QPushButton>

namespace cyano::ui {

Includes::Includes(Workspace *workspace, Files *files, DesignPage *page, QObject *parent)
    : QObject(parent), m_workspace(workspace), m_files(files), m_page(page)
{
    connect(workspace, &Workspace::opened, this, &Includes::addNote);
    connect(workspace, &Workspace::aboutToClose, this, [this](const TextDocument *document) {
        m_considered.remove(document);
        m_brought.remove(document);
    });
}

void Includes::consider(Document *document)
{
    // The user has now asked for it by name.
    m_brought.remove(document);
    if (m_considered.contains(document) || document->isReadOnly())
        return;
    m_considered.insert(document);
    QStringList open;
    for (const Document *blueprint : m_workspace->blueprints())
        open.prepend(blueprint->path());
    const QString path = document->path();
    runInBackground(
        this,
        [path, open, options = m_workspace->importOptions()] {
            return library::findImporters(path, open, options);
        },
        [this, path, document = QPointer(document)](const QStringList &importers) {
            m_importers.insert(path, importers);
            emit importersChanged();
            if (document && !importers.isEmpty())
                decide(document);
        });
}

void Includes::decide(Document *document)
{
    if (!m_considered.contains(document))
        return;
    if (!document->isCurrent()) {
        const auto again = [this, document = QPointer(document)] {
            if (document)
                decide(document);
        };
        connect(document, &Document::snapshotChanged, this, again,
                Qt::ConnectionType(Qt::QueuedConnection | Qt::SingleShotConnection));
        return;
    }
    // A file that is a whole blueprint by itself stays one, and so does one that the user has begun on.
    const QStringList importers = m_importers.value(document->path());
    if (importers.isEmpty() || !hasErrors(document->diagnostics()) || document->isModified())
        return;
    const QPointer<Document> active = m_workspace->active();
    const bool wasActive = active == document;
    move(document->path(), document, importers.first());
    if (!wasActive && active)
        m_workspace->setActive(active);
}

void Includes::move(const QString &include, Document *from, const QString &importer)
{
    const bool wasOpen = m_workspace->find(importer);
    const Result<Document *> opened = m_workspace->openBlueprint(importer);
    if (!opened)
        return from->notify(opened.error());
    if (!wasOpen)
        m_brought.insert(*opened);
    const auto show = [this, include = include, blueprint = QPointer(*opened)] {
        if (blueprint) {
            m_workspace->setActive(blueprint);
            blueprint->openFile(include);
        }
    };
    if (from->path() == include || (m_brought.contains(from) && m_files->unsavedFor(from).isEmpty()))
        m_files->close({from}, show);
    else
        show();
}

void Includes::openAlone(const QString &include)
{
    const Result<Document *> document = m_workspace->openBlueprint(include);
    if (!document)
        return emit m_files->notified(document.error());
    m_considered.insert(*document);
    m_workspace->setActive(*document);
}

void Includes::addNote(TextDocument *opened)
{
    auto *blueprint = qobject_cast<Document *>(opened);
    if (!blueprint)
        return;
    SourceView *source = m_page->viewsOf(blueprint).source;
    auto *note = new Banner;
    note->setObjectName("importerNote");
    note->setOneLine();
    source->addNote(note);
    const auto refresh = [this, note, blueprint] { fillNote(note, blueprint); };
    connect(source, &SourceView::currentDocumentChanged, note, refresh);
    connect(this, &Includes::importersChanged, note, refresh);
    refresh();
}

void Includes::fillNote(Banner *note, Document *blueprint)
{
    const SourceView *source = m_page->viewsOf(blueprint).source;
    const QString include = source ? source->currentDocument()->path() : QString();
    QStringList others = m_importers.value(include);
    const QStringList all = others + QStringList{include};
    const bool isPart = others.removeOne(blueprint->path());
    if (!isPart && (others.isEmpty() || include != blueprint->path()))
        return note->hide();

    note->showMessage(
        Role::Accent,
        isPart
            ? tr("This file is checked as part of %1.").arg(distinctName(blueprint->path(), all))
            : tr("This file is checked alone, though %1 imports it.").arg(distinctName(others.first(), all)));
    if (!others.isEmpty()) {
        QPushButton *choose = note->addButton(isPart ? tr("Choose Another…") : tr("Check as Part Of…"));
        connect(choose, &QPushButton::clicked, this, [=, this] {
            auto *menu = new QMenu(note);
            menu->setAttribute(Qt::WA_DeleteOnClose);
            for (const QString &importer : others) {
                connect(
                    menu->addAction(distinctName(importer, all).replace(u'&', "&&")), &QAction::triggered,
                    blueprint, [=, this] { move(include, blueprint, importer); }, Qt::QueuedConnection);
            }
            menu->popup(choose->mapToGlobal(choose->rect().bottomLeft()));
        });
    }
    if (isPart)
        connect(note->addButton(tr("Open Alone")), &QPushButton::clicked, this,
                [=, this] { openAlone(include); });
}

} // namespace cyano::ui
