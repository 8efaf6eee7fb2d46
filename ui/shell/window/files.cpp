#include "ui/shell/window/files.h"

#include "core/base/threads.h"
#include "core/blueprint/dsl/components.h"
#include "core/blueprint/edit/saving.h"
#include "core/blueprint/edit/script_place.h"
#include "core/blueprint/library/importers.h"
#include "core/system/transport/archive.h"
#include "ui/common/canvas/export.h"
#include "ui/common/document/document.h"
#include "ui/common/document/file_names.h"
#include "ui/common/document/workspace.h"
#include "ui/common/theme/prompts.h"
#include "ui/shell/window/new_dialog.h"
#include "ui/shell/window/settings.h"
#include "ui/shell/window/starters.h"

#include <QDir>
#include <QRegularExpression>

namespace cyano::ui {

namespace {

QString namesOf(const QList<TextDocument *> &documents)
{
    QStringList names;
    for (const TextDocument *document : documents)
        names.append(distinctName(document));
    return QLocale().createSeparatedList(names);
}

bool needsSaving(const TextDocument *document)
{
    return document->isModified() || document->diskState() == TextDocument::DiskState::Unreadable;
}

/// The one that a failed save names first.
TextDocument *culpritOf(const QString &error, const QList<TextDocument *> &documents)
{
    return std::ranges::min(documents, {}, [&](const TextDocument *document) {
        const qsizetype at = error.indexOf(document->path());
        return std::tuple(!document->isReadOnly(), at < 0, at, -document->path().size());
    });
}

} // namespace

Files::Files(Workspace *workspace, Settings *settings, QWidget *window)
    : QObject(window), m_workspace(workspace), m_settings(settings), m_window(window)
{
}

QString Files::startFolder() const
{
    const QString last =
        m_workspace->active() ? m_workspace->active()->path() : m_settings->recentFiles().value(0);
    return last.isEmpty() ? QDir::homePath() : QFileInfo(last).path();
}

void Files::createBlueprint()
{
    auto *dialog = new NewDialog(m_settings->projectsFolder(), m_window);
    connect(dialog, &NewDialog::created, this, [this](const QString &path, const QString &location) {
        m_settings->setValue("projectsFolder", location);
        open(path);
    });
    dialog->open();
}

void Files::chooseAndOpen()
{
    chooseFileToOpen(m_window, tr("Open a Blueprint"), startFolder(),
                     {tr("Blueprints and archives (*.yaml *.yml *.zip *.tar.gz *.tgz)"),
                      tr("Scripts (*.sh *.bash *.py *.ps1)")},
                     [this](const QString &path) { open(path); });
}

void Files::open(const QString &path)
{
    if (QFileInfo(path).isDir())
        return openFolder(path);
    if (transport::isArchive(path))
        return openArchive(path);
    if (edit::isScriptName(path))
        return openScript(QFileInfo(path).absoluteFilePath());
    const Result<Document *> document = m_workspace->openBlueprint(path);
    if (!document)
        return showError(m_window, tr("The blueprint was not opened"), document.error());
    m_workspace->setActive(*document);
    m_settings->addRecentFile((*document)->path());
    emit opened();
}

void Files::openFolder(const QString &folder)
{
    runInBackground(
        this, [folder] { return blueprintsIn(folder); },
        [this, folder](const QStringList &found) { openOneOf(found, folder); });
}

void Files::openOneOf(const QStringList &found, const QString &folder)
{
    if (found.isEmpty()) {
        showError(m_window, tr("No blueprint was found"),
                  tr("No YAML file in %1 has node templates.").arg(friendlyPath(folder)));
    } else if (found.size() == 1) {
        open(found.first());
    } else {
        chooseFileToOpen(m_window, tr("Choose One of the Blueprints"), folder,
                         {tr("Blueprints (*.yaml *.yml)")}, [this](const QString &path) { open(path); });
    }
}

void Files::openScript(const QString &path)
{
    if (const Result<SourceFilePtr> readable = SourceFile::read(path); !readable)
        return showError(m_window, tr("The script was not opened"),
                         friendlyPath(path) + ": " + readable.error());
    QStringList openPaths;
    for (const Document *blueprint : m_workspace->blueprints())
        openPaths.append(blueprint->path());
    const auto find = [=, options = m_workspace->importOptions()] {
        return library::findScriptOwners(path, openPaths, options);
    };
    runInBackground(this, find, [this, path](const QStringList &owners) {
        if (!owners.isEmpty())
            open(owners.first());
        if (Document *blueprint = m_workspace->active()) {
            blueprint->openFile(path);
            emit opened();
        } else if (owners.isEmpty()) {
            showError(
                m_window, tr("The script was not opened"),
                tr("A script opens beside a blueprint, and none was found near %1. Open or create a blueprint first.")
                    .arg(friendlyPath(path)));
        }
    });
}

void Files::openArchive(const QString &path)
{
    static const QRegularExpression dotsAndEnding(R"(^\.+|(\.tar)?\.\w+$)");
    const QString name = QFileInfo(path).fileName().remove(dotsAndEnding);
    const QString folder =
        unusedFolder(m_settings->projectsFolder(), name.isEmpty() ? QStringLiteral("archive") : name);
    emit notified(tr("Unpacking %1…").arg(QFileInfo(path).fileName()));
    const auto unpack = [path, folder] {
        QDir().mkpath(QFileInfo(folder).path());
        return transport::extractArchive(path, folder);
    };
    runInBackground(this, unpack, [this, folder](const Result<> &unpacked) {
        if (!unpacked)
            return showError(m_window, tr("The archive was not opened"), unpacked.error());
        openFolder(transport::unwrappedFolder(folder));
        emit notified(tr("Unpacked into %1. The archive itself is never changed.").arg(friendlyPath(folder)));
    });
}

void Files::openExample(const QString &builtInFolder)
{
    const QString name = QFileInfo(builtInFolder).fileName();
    const QDir examplesFolder(m_settings->projectsFolder() + "/examples");
    if (const QString earlier = examplesFolder.filePath(name + "/blueprint.yaml"); QFileInfo::exists(earlier))
        return open(earlier);
    const Result<QString> copy = copyStarter(builtInFolder, unusedFolder(examplesFolder.path(), name));
    if (!copy)
        return showError(m_window, tr("The example was not opened"), copy.error());
    open(*copy);
    emit notified(tr("Your own copy of the example is in %1.").arg(friendlyPath(QFileInfo(*copy).path())));
}

QList<TextDocument *> Files::unsavedFor(Document *blueprint) const
{
    QList<TextDocument *> documents = m_workspace->companionsOf(blueprint);
    documents.prepend(blueprint);
    QStringList used;
    for (const dsl::BlueprintFile &file : blueprint->blueprint()->files)
        used.append(file.document->file()->path());
    used += dsl::filesOfChildren(*blueprint->blueprint()).values();
    for (const QString &path : std::as_const(used)) {
        TextDocument *imported = m_workspace->find(path);
        if (imported && !documents.contains(imported))
            documents.append(imported);
    }
    documents.removeIf([blueprint](const TextDocument *document) {
        return document == blueprint ? !needsSaving(document) : !document->isModified();
    });
    return documents;
}

Result<> Files::write(const QList<TextDocument *> &documents)
{
    QList<SourceFilePtr> files;
    for (TextDocument *document : documents) {
        document->checkDisk();
        if (document->diskState() == TextDocument::DiskState::Changed)
            return fail(
                tr("%1 has changed on disk. Reload it or keep your edits first.").arg(document->fileName()));
        if (document->isReadOnly())
            return document->save();
        if (!edit::isOnDisk(*document->file(), document->path()))
            files.append(document->file());
    }
    // Half of a rename would leave a broken blueprint on disk.
    if (const Result<> written = edit::saveFiles(files); !written)
        return written;
    for (TextDocument *document : documents) {
        if (const Result<> saved = document->save(); !saved)
            return saved;
    }
    return {};
}

void Files::saveThen(const QList<TextDocument *> &documents, const std::function<void()> &then)
{
    const Result<> saved = write(documents);
    if (saved)
        return then();
    const auto elsewhere = [&](TextDocument *document) {
        QList<TextDocument *> rest = documents;
        rest.removeOne(document);
        return Answer{tr("Save As…"),
                      [=, this] { saveUnderNewName(document, [=, this] { saveThen(rest, then); }); }};
    };
    const auto newer =
        std::ranges::find(documents, TextDocument::DiskState::Changed, &TextDocument::diskState);
    if (newer != documents.end()) {
        TextDocument *document = *newer;
        const auto overwrite = [this, document, documents, then] {
            document->keepEdits();
            saveThen(documents, then);
        };
        return ask(
            m_window, tr("Overwrite the newer %1?").arg(document->fileName()),
            tr("Another program has changed it since you began editing. Saving replaces those changes with yours.")
                + (documents.size() > 1 ? u' ' + tr("If you cancel, none of the files is saved.")
                                        : QString()),
            {elsewhere(document), {tr("Overwrite"), overwrite, ButtonKind::Danger}});
    }
    const QString detail =
        saved.error() + u'\n' + tr("Your edits are still here, and nothing on disk was lost.");
    if (documents.size() == 1)
        return showError(m_window, tr("%1 was not saved").arg(namesOf(documents)), detail,
                         {elsewhere(documents.first())});
    showError(m_window, tr("Your changes were not saved"), detail,
              {elsewhere(culpritOf(saved.error(), documents)),
               {tr("Save the Others"), [=, this] { saveOneByOne(documents, then); }}});
}

void Files::saveOneByOne(QList<TextDocument *> documents, const std::function<void()> &then)
{
    documents.removeIf([](TextDocument *document) { return bool(write({document})); });
    if (documents.isEmpty())
        return then();
    TextDocument *first = documents.takeFirst();
    saveThen({first}, [=, this] { saveOneByOne(documents, then); });
}

void Files::saveUnderNewName(TextDocument *document, const std::function<void()> &then)
{
    const QString filter =
        qobject_cast<Document *>(document) ? tr("Blueprints (*.yaml *.yml)") : tr("All files (*)");
    chooseFileToSave(
        m_window, tr("Save As"), document->path(), {filter}, [this, document, then](const QString &path) {
            const TextDocument *other = m_workspace->find(path);
            const Result<> saved = other && other != document
                                       ? fail(tr("%1 is open. Close it first.").arg(distinctName(other)))
                                       : document->saveAs(path);
            if (!saved)
                return showError(m_window, tr("%1 was not saved").arg(distinctName(document)), saved.error());
            if (qobject_cast<Document *>(document))
                m_settings->addRecentFile(document->path());
            then();
        });
}

void Files::save()
{
    Document *blueprint = m_workspace->active();
    // A value that is still being typed in a form is committed when its field loses the focus.
    if (QWidget *field = m_window->focusWidget(); field && field->hasFocus()) {
        field->clearFocus();
        field->setFocus();
    }
    blueprint->afterChanges([this, blueprint] {
        if (const QList<TextDocument *> unsaved = unsavedFor(blueprint); !unsaved.isEmpty())
            saveThen(unsaved,
                     [this, names = namesOf(unsaved)] { emit notified(tr("Saved %1.").arg(names)); });
    });
}

void Files::saveAs()
{
    Document *blueprint = m_workspace->active();
    saveUnderNewName(blueprint,
                     [this, blueprint] { emit notified(tr("Saved %1.").arg(distinctName(blueprint))); });
}

void Files::saveAll()
{
    const QList<Document *> blueprints = m_workspace->blueprints();
    if (const auto busy = std::ranges::find_if(blueprints, &Document::isChanging); busy != blueprints.end())
        return (*busy)->afterChanges([this] { saveAll(); });
    QList<TextDocument *> unsaved = m_workspace->documents();
    unsaved.removeIf([](const TextDocument *document) { return !document->isModified(); });
    saveThen(unsaved, [this] { emit notified(tr("Everything is saved.")); });
}

void Files::close(const QList<Document *> &blueprints, const std::function<void()> &closed)
{
    const int request = ++m_closeRequests;
    // A gesture that is still being worked out would be lost without a question.
    if (const auto busy = std::ranges::find_if(blueprints, &Document::isChanging); busy != blueprints.end()) {
        const QList<QPointer<Document>> wanted(blueprints.begin(), blueprints.end());
        return (*busy)->afterChanges([this, wanted, closed, request] {
            if (request != m_closeRequests)
                return;
            QList<Document *> open(wanted.begin(), wanted.end());
            open.removeAll(nullptr);
            close(open, closed);
        });
    }
    QList<TextDocument *> unsaved;
    for (Document *blueprint : blueprints) {
        // A change to the blueprint may have reached an import that is open elsewhere.
        for (TextDocument *document :
             blueprint->isModified() ? unsavedFor(blueprint) : m_workspace->companionsOf(blueprint)) {
            if (!unsaved.contains(document))
                unsaved.append(document);
        }
    }
    unsaved.removeIf([](const TextDocument *document) { return !document->isModified(); });
    const auto finish = [this, blueprints, closed] {
        for (Document *blueprint : blueprints)
            m_workspace->close(blueprint);
        if (closed)
            closed();
    };
    if (unsaved.isEmpty())
        return finish();
    ask(m_window, tr("Save your changes?"), tr("There are unsaved changes in %1.").arg(namesOf(unsaved)),
        {{tr("Don't Save"), finish},
         {tr("Save"), [this, unsaved, finish] { saveThen(unsaved, finish); }, ButtonKind::Primary}});
}

void Files::exportPicture()
{
    const Document *document = m_workspace->active();
    const QFileInfo file(document->path());
    chooseFileToSave(m_window, tr("Export a Picture"), file.dir().filePath(file.completeBaseName()),
                     {tr("SVG (*.svg)"), tr("PNG (*.png)"), tr("PDF (*.pdf)")},
                     [this, document](const QString &path) {
                         emit notified(tr("Drawing %1…").arg(friendlyPath(path)));
                         runInBackground(
                             this,
                             [path, blueprint = document->blueprint(), layout = document->layout()] {
                                 return ui::exportPicture(blueprint, layout, path);
                             },
                             [this, path](const Result<> &drawn) { reportExport(path, drawn); });
                     });
}

void Files::exportArchive()
{
    Document *blueprint = m_workspace->active();
    const QDir folder = QFileInfo(blueprint->path()).dir();
    const auto pack = [this, folder](const QString &path) {
        emit notified(tr("Packing %1…").arg(friendlyPath(folder.path())));
        runInBackground(
            this,
            [path, from = folder.path(), name = folder.dirName()] {
                return transport::writeArchive(path, from, name);
            },
            [this, path](const Result<> &packed) { reportExport(path, packed); });
    };
    const auto choose = [this, folder, pack] {
        chooseFileToSave(m_window, tr("Export the Folder %1").arg(folder.dirName()), folder.path() + ".zip",
                         {tr("Zip (*.zip)"), tr("Compressed tar (*.tar.gz *.tgz)")}, pack);
    };
    const QList<TextDocument *> unsaved = unsavedFor(blueprint);
    if (unsaved.isEmpty())
        return choose();
    ask(m_window, tr("Save before exporting?"),
        tr("The archive holds what is on disk, and %1 has unsaved changes.").arg(namesOf(unsaved)),
        {{tr("Save and Export"), [this, unsaved, choose] { saveThen(unsaved, choose); },
          ButtonKind::Primary}});
}

void Files::reportExport(const QString &path, const Result<> &result)
{
    if (result)
        emit notified(tr("Exported %1.").arg(friendlyPath(path)));
    else
        showError(m_window, tr("Nothing was exported"), result.error());
}

} // namespace cyano::ui
