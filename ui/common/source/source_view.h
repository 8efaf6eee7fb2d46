#pragma once

#include "core/base/source_file.h"

#include <QWidget>

class QStackedWidget;
class QTabBar;

namespace cyano::ui {

class Banner;
class BlueprintAssistant;
class Document;
class FindBar;
class SourceEditor;
class TextDocument;

/// A blueprint's YAML, with tabs for the scripts and imports that are opened from it. It answers the
/// document's reveal() and openFile() by itself. Its commands are its actions().
class SourceView : public QWidget
{
    Q_OBJECT

public:
    explicit SourceView(Document *document, QWidget *parent = nullptr);

    /// Of the tab in front.
    SourceEditor *currentEditor() const;
    TextDocument *currentDocument() const;

    /// Those of the tabs after the blueprint's own.
    QStringList openPaths() const;
    /// Above the text.
    void addNote(QWidget *note);

    void showRange(const cyano::SourceRange &range);
    /// Gives null, having said why, if the file cannot be read.
    SourceEditor *openFile(const QString &path);

signals:
    void currentDocumentChanged(cyano::ui::TextDocument *document);
    /// Both count from 1.
    void cursorMoved(int line, int column);

private:
    void addCommands();
    SourceEditor *addEditor(TextDocument *source);
    SourceEditor *editorAt(int index) const;
    int indexOf(const TextDocument *source) const;
    BlueprintAssistant *currentAssistant() const;
    void showTab(int index);
    /// Says so if the file in front is a read-only copy.
    void explainCopy();
    void closeTab(int index);
    void updateTabs();
    void reportCursor();
    void showContextMenu(const QPoint &position);

    Document *m_document;
    QTabBar *m_tabs;
    QStackedWidget *m_editors;
    FindBar *m_findBar;
    Banner *m_copyNote;
};

} // namespace cyano::ui
