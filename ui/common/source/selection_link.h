#pragma once

#include <QObject>

namespace cyano::ui {

class Document;
class SourceEditor;

/// Selects the node, relationship, group or definition that the cursor is in, and shows in the source what is
/// selected elsewhere.
class SelectionLink : public QObject
{
    Q_OBJECT

public:
    SelectionLink(SourceEditor *editor, Document *blueprint);

private:
    enum class Pending { Nothing, SelectAtCursor, ShowSelection };

    /// Offsets mean the same on both sides only once the snapshot has caught up, so the work may have to
    /// wait.
    void schedule(Pending pending);
    void catchUp();
    void selectAtCursor();

    SourceEditor *m_editor;
    Document *m_blueprint;
    Pending m_pending = Pending::Nothing;
    bool m_isShowing = false;
};

} // namespace cyano::ui
