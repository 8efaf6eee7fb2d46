#pragma once

#include "ui/common/canvas/node_adder.h"
#include "ui/common/canvas/placing.h"
#include "ui/common/document/document.h"

#include <QCoreApplication>

namespace cyano::ui {

struct TypeEntry;

/// What the canvas can do to a document. Each is one undo step, and selects what it makes.
class CanvasCommands
{
    Q_DECLARE_TR_FUNCTIONS(CanvasCommands)

public:
    /// `refused` is called, after the document has told the user why, when a change is not made.
    CanvasCommands(Document *document, QObject *context, std::function<void()> refused);

    Document &document() const { return *m_document; }
    /// Calls back once the earlier changes have been made and compiled, since they decide what is selected
    /// and what there is to copy. `isSelectionMeant` is false if the user has selected something else since.
    void inTurn(const std::function<void(bool isSelectionMeant)> &command);

    void addNode(const TypeEntry &type, const Placement &placement, const QString &wiredFrom = {});
    void addWith(const NodeAdder &adder, const QString &title, const Placement &placement);
    void renameNode(const QString &name, const QString &to);
    void remove(const Selection &selection);

    /// Each node stays in its container.
    void place(const Placements &placements, const QString &title = {}, const QString &mergeKey = {});
    /// Out of any container if `container` is empty.
    void moveInto(const QStringList &nodes, const QString &container, const Placements &placements = {});
    /// A Component opens or closes instead, which is no undo step.
    void toggleCollapsed(const QStringList &nodes);
    /// Works the two files out on another thread, and then makes the change.
    void extract(const QStringList &nodes, const QString &name);
    /// Forgets every position, so that layout starts afresh.
    void tidy();

    void copy(const QStringList &nodes);
    void paste(const QString &container, std::optional<QPointF> corner);
    void duplicate(const QStringList &nodes);

    void connectNodes(const QString &source, const QString &target, const QString &type);
    void retarget(const EdgeId &edge, const QString &target);
    void retype(const EdgeId &edge, const QString &type);
    void reorder(const EdgeId &edge, int steps);

    void addGroup(const QStringList &members, bool scaling);
    void renameGroup(const QString &name, const QString &to);
    void setScaling(const QString &group, bool scaling);
    void changeMembers(const QString &group, const QStringList &joining, const QStringList &leaving);

private:
    void run(Change change, std::function<Selection()> selection = {});

    Document *m_document;
    QObject *m_context;
    std::function<void()> m_refused;
    /// Counts the selections that no command here has made.
    int m_otherSelections = 0;
    bool m_isSelecting = false;
    QObject m_listener;
};

} // namespace cyano::ui
