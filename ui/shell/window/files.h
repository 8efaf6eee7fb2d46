#pragma once

#include "core/base/result.h"

#include <QObject>

#include <functional>

namespace cyano::ui {

class Document;
class Settings;
class TextDocument;
class Workspace;

/// The File menu's commands, with the questions that they ask. Those that name no document act on the active
/// one.
class Files : public QObject
{
    Q_OBJECT

public:
    Files(Workspace *workspace, Settings *settings, QWidget *window);

    void createBlueprint();
    void chooseAndOpen();
    /// A blueprint, a folder that holds one, an archive, or a script.
    void open(const QString &path);
    /// Opens the user's own copy, making it first if need be.
    void openExample(const QString &builtInFolder);

    /// The blueprint, its companions, its imports and its children, as far as they are unsaved.
    QList<TextDocument *> unsavedFor(Document *blueprint) const;
    /// Saves all of them or none, and never overwrites what changed on disk.
    static Result<> write(const QList<TextDocument *> &documents);
    void save();
    void saveAs();
    void saveAll();
    /// Asks about whatever is unsaved. `closed` is not called if the user cancels or a save fails.
    void close(const QList<Document *> &blueprints, const std::function<void()> &closed = {});

    void exportPicture();
    void exportArchive();

signals:
    void opened();
    void notified(const QString &message);

private:
    QString startFolder() const;
    void openFolder(const QString &folder);
    /// In a tab of the blueprint that runs it, which knows its inputs and its node.
    void openScript(const QString &path);
    void openOneOf(const QStringList &found, const QString &folder);
    void openArchive(const QString &path);
    void saveThen(const QList<TextDocument *> &documents, const std::function<void()> &then);
    void saveOneByOne(QList<TextDocument *> documents, const std::function<void()> &then);
    void saveUnderNewName(TextDocument *document, const std::function<void()> &then);
    void reportExport(const QString &path, const Result<> &result);

    Workspace *m_workspace;
    Settings *m_settings;
    QWidget *m_window;
    /// Of those that wait for a gesture only the last is answered, so that the user is asked once.
    int m_closeRequests = 0;
};

} // namespace cyano::ui
