#pragma once

#include "core/base/diagnostic.h"
#include "core/blueprint/edit/vocabulary.h"

#include <QObject>
#include <QTextCursor>

class QMenu;

namespace cyano::ui {

class Document;
class SourceEditor;
class TermPopup;

/// Gives an editor what a blueprint knows about its file or script: problems and their fixes, completion,
/// hover text and definitions.
class BlueprintAssistant : public QObject
{
    Q_OBJECT

public:
    BlueprintAssistant(SourceEditor *editor, Document *blueprint);

    /// Each acts at the cursor.
    void complete() { offerTerms(true); }
    void goToDefinition();
    void showFixes();
    void addFixes(QMenu *menu);

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    struct Problem
    {
        Diagnostic diagnostic;
        QTextCursor range;
    };

    void takeDiagnostics();
    bool isScript(int offset) const;
    /// This tab's own, unless only another open blueprint runs the script.
    const dsl::Blueprint &blueprintOfScript() const;
    void offerTerms(bool asked);
    void insertTerm(const edit::Term &term);
    std::optional<edit::Term> termAt(const QTextCursor &cursor) const;
    std::optional<QTextCursor> cursorUnder(const QPoint &point) const;
    QString hoverText(const QTextCursor &cursor) const;
    void popUpFixes(const QPoint &globalPosition);

    SourceEditor *m_editor;
    Document *m_blueprint;
    TermPopup *m_popup;
    QList<Problem> m_problems;
};

} // namespace cyano::ui
