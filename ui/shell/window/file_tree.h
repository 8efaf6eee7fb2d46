#pragma once

#include <QTreeView>

class QFileSystemModel;

namespace cyano::ui {

class Document;

/// The files in a blueprint's folder and below it. Folders are read on another thread, once it is shown.
class FileTree : public QTreeView
{
    Q_OBJECT

public:
    explicit FileTree(Document *document, QWidget *parent = nullptr);

    /// Selects the file, if it is in the folder.
    void setCurrentFile(const QString &path);

signals:
    void fileChosen(const QString &path);

protected:
    void showEvent(QShowEvent *event) override;

private:
    void showFolder();

    Document *m_document;
    QFileSystemModel *m_model = nullptr;
    QString m_currentFile;
};

/// The name of its icon.
QString iconOfFile(const QString &path);

/// The first few thousand files in and below a folder, the shallowest first, less hidden ones. It blocks.
QStringList filesBelow(const QString &folder);

} // namespace cyano::ui
