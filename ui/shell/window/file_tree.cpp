#include "ui/shell/window/file_tree.h"

#include "ui/common/document/document.h"
#include "ui/common/theme/icons.h"

#include <QFileSystemModel>

namespace cyano::ui {

namespace {

/// With the theme's icons in place of the desktop's.
class ThemedFileModel : public QFileSystemModel
{
public:
    using QFileSystemModel::QFileSystemModel;

    QVariant data(const QModelIndex &index, int role) const override
    {
        if (role == Qt::DecorationRole)
            return theme::icon(isDir(index) ? QStringLiteral("folder") : iconOfFile(fileName(index)));
        if (role == Qt::ToolTipRole)
            return theme::plainToolTip(rootDirectory().relativeFilePath(filePath(index)));
        return QFileSystemModel::data(index, role);
    }
};

} // namespace

FileTree::FileTree(Document *document, QWidget *parent) : QTreeView(parent), m_document(document)
{
    setObjectName("fileTree");
    setAccessibleName(tr("Files in the blueprint's folder"));
    setFrameShape(NoFrame);
    setHeaderHidden(true);
    setUniformRowHeights(true);
    setTextElideMode(Qt::ElideMiddle);
    connect(document, &Document::pathChanged, this, &FileTree::showFolder);
    connect(this, &QTreeView::activated, this, [this](const QModelIndex &index) {
        if (!m_model->isDir(index))
            emit fileChosen(m_model->filePath(index));
    });
}

void FileTree::showEvent(QShowEvent *event)
{
    QTreeView::showEvent(event);
    if (m_model)
        return;
    m_model = new ThemedFileModel(this);
    m_model->setOption(QFileSystemModel::DontUseCustomDirectoryIcons);
    setModel(m_model);
    for (int column = 1; column < m_model->columnCount(); ++column)
        hideColumn(column);
    showFolder();
}

void FileTree::showFolder()
{
    if (!m_model)
        return;
    setRootIndex(m_model->setRootPath(QFileInfo(m_document->path()).path()));
    setCurrentFile(m_currentFile.isEmpty() ? m_document->path() : m_currentFile);
}

void FileTree::setCurrentFile(const QString &path)
{
    m_currentFile = path;
    if (m_model)
        setCurrentIndex(path.startsWith(m_model->rootPath() + u'/') ? m_model->index(path) : QModelIndex());
}

QString iconOfFile(const QString &path)
{
    static const QStringList scripts{"sh", "py", "ps1", "bat", "cmd"};
    return scripts.contains(path.section(u'.', -1)) ? QStringLiteral("script") : QStringLiteral("file");
}

QStringList filesBelow(const QString &folder)
{
    constexpr qsizetype mostFiles = 3000;
    constexpr qsizetype mostFolders = 1000;
    QStringList files;
    QStringList folders{folder};
    for (qsizetype next = 0; next < std::min(folders.size(), mostFolders) && files.size() < mostFiles;
         ++next) {
        const QDir here(folders.at(next));
        for (const QString &name : here.entryList(QDir::Files, QDir::Name))
            files.append(here.filePath(name));
        for (const QString &name :
             here.entryList(QDir::Dirs | QDir::NoDotAndDotDot | QDir::NoSymLinks, QDir::Name))
            folders.append(here.filePath(name));
    }
    return files.mid(0, mostFiles);
}

} // namespace cyano::ui
