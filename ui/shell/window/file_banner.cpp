#include "ui/shell/window/file_banner.h"

#include "ui/common/document/document.h"
#include "ui/common/document/file_names.h"
#include "ui/common/document/workspace.h"

#include <QPushButton>
#include <QUndoStack>

namespace cyano::ui {

FileBanner::FileBanner(Document *blueprint, QWidget *parent) : Banner(parent), m_blueprint(blueprint)
{
    setOneLine();
    follow(blueprint);
    connect(blueprint, &Document::snapshotChanged, this, &FileBanner::refresh, Qt::SingleShotConnection);
    connect(blueprint->workspace(), &Workspace::opened, this, &FileBanner::follow);
    refresh();
}

void FileBanner::follow(TextDocument *document)
{
    connect(document, &TextDocument::diskStateChanged, this, &FileBanner::refresh);
    connect(document, &TextDocument::modifiedChanged, this, &FileBanner::refresh);
}

void FileBanner::addRecovered(const Recovery::Restored &restored)
{
    m_recovered.append(restored.document);
    refresh();
}

void FileBanner::refresh()
{
    m_recovered.removeIf(
        [](const QPointer<TextDocument> &document) { return !document || !document->isModified(); });
    QStringList newerOnDisk;
    for (const QPointer<TextDocument> &document : std::as_const(m_recovered)) {
        if (document->diskState() == TextDocument::DiskState::Changed)
            newerOnDisk.append(distinctName(document.data()));
    }
    if (!newerOnDisk.isEmpty())
        return showRecovered(newerOnDisk);
    for (TextDocument *document :
         QList<TextDocument *>{m_blueprint} + m_blueprint->workspace()->companionsOf(m_blueprint)) {
        if (showDiskProblem(document))
            return;
    }
    if (!m_recovered.isEmpty()) {
        showRecovered({});
    } else if (!m_blueprint->sidecarError().isEmpty() && !m_sidecarErrorSeen) {
        showMessage(Role::Warning, tr("The saved positions are not used, and new ones will not be saved. %1")
                                       .arg(m_blueprint->sidecarError()));
        addChoice(tr("Dismiss"), [this] { m_sidecarErrorSeen = true; });
    } else {
        hide();
    }
}

bool FileBanner::showDiskProblem(TextDocument *document)
{
    if (document->diskState() == TextDocument::DiskState::Changed) {
        showMessage(Role::Warning,
                    tr("%1 has changed on disk, and you have unsaved edits.").arg(distinctName(document)));
        addChoice(tr("Reload"), [this, document] {
            if (const Result<> reloaded = document->reload(); !reloaded)
                m_blueprint->notify(reloaded.error());
        });
        addChoice(tr("Keep My Edits"), [document] { document->keepEdits(); });
        return true;
    }
    if (document->diskState() == TextDocument::DiskState::Unreadable
        && (document == m_blueprint || document->isModified())) {
        showMessage(Role::Warning,
                    tr("%1 is gone from the disk, or can no longer be read. Save writes it again.")
                        .arg(distinctName(document)));
        return true;
    }
    return false;
}

void FileBanner::showRecovered(const QStringList &newerOnDisk)
{
    if (newerOnDisk.isEmpty())
        showMessage(Role::Accent, tr("Unsaved edits were recovered. Save to keep them."));
    else
        showMessage(
            Role::Warning,
            tr("Unsaved edits were recovered, but another program has changed %1 since they were made.")
                .arg(QLocale().createSeparatedList(newerOnDisk)));
    addChoice(tr("Discard Them"), [this] {
        // By undoing, so that Redo can bring them back.
        for (const QPointer<TextDocument> &document : std::exchange(m_recovered, {})) {
            if (document) {
                document->undoStack()->setIndex(0);
                document->checkDisk();
            }
        }
    });
    addChoice(tr("Dismiss"), [this] { m_recovered.clear(); });
}

void FileBanner::addChoice(const QString &text, const std::function<void()> &chosen)
{
    connect(addButton(text), &QPushButton::clicked, this, [this, chosen] {
        chosen();
        refresh();
    });
}

} // namespace cyano::ui
