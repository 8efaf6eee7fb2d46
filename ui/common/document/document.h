#pragma once

#include "core/blueprint/edit/edits.h"
#include "core/blueprint/layout/layout.h"
#include "ui/common/document/selection.h"
#include "ui/common/document/text_document.h"

#include <QPointer>

#include <functional>

namespace cyano::ui {

class ChangeRunner;
class SnapshotMaker;
class Workspace;
struct Snapshot;

/// A gesture, as one undo step. Either function may be left out.
struct Change
{
    /// What Undo is called: "Add web_host".
    QString title;
    /// Is given a blueprint compiled from exactly the texts that its edits will be applied to. It runs on
    /// another thread, so it must use only what it has copied, and runs again if a text changes meanwhile.
    std::function<edit::EditResult(const dsl::Blueprint &)> edit;
    /// Changes positions. Runs after `edit` has succeeded.
    std::function<void(layout::Arrangement &)> arrange;
    /// Consecutive changes with the same key merge, and drop out of the history if they end where they began.
    QString mergeKey;
    /// Shares the undo step of the change run just before it, and is dropped if that was refused.
    bool joinsPrevious = false;
    /// Hears the outcome. Without it, a refusal is shown in the status bar.
    std::function<void(const Result<> &)> done;
    /// If given and destroyed before the change's turn, the change is dropped.
    QObject *context = nullptr;
    /// A blueprint to make beside the edit, and then its companions. If one is there, the change is refused.
    /// Undoing removes them.
    QList<SourceFilePtr> newFiles;
};

/// A step down from a blueprint to a child.
struct ChildStep
{
    QString parentPath;
    /// The Component's name there.
    QString node;
};

/// An open blueprint. Views read its snapshot, ask it for changes and never talk to each other.
class Document : public TextDocument
{
    Q_OBJECT

public:
    Document(SourceFilePtr file, Workspace *workspace);
    ~Document() override;

    Workspace *workspace() const { return m_workspace; }

    /// The newest snapshot whose main file was YAML. Never null, but empty until there has been one.
    const dsl::BlueprintPtr &blueprint() const { return m_lastGood; }
    /// Always the picture of blueprint(). Never null.
    const layout::LayoutPtr &layout() const { return m_layout; }
    /// Of the newest snapshot, good or not. Their ranges refer to the text that it was compiled from.
    const Diagnostics &diagnostics() const
    {
        return m_findings.isEmpty() ? m_latest->diagnostics : m_findings;
    }
    /// What a target has found wrong. Those that have a place join diagnostics() until a text changes.
    void setFindings(const Diagnostics &findings);
    /// Whether the newest snapshot's text was not YAML, so that blueprint() is an older one.
    bool isBroken() const { return m_latest != m_lastGood; }
    /// Whether no change is under way, and the newest snapshot is of the present text, imports and
    /// arrangement.
    bool isCurrent() const;
    /// Compiles again, because something outside the text has changed.
    void recompile();

    /// Fails, saying why, unless a change may edit this file of blueprint().
    Result<> checkEditable(const dsl::BlueprintFile &file) const;
    /// Changes take their turns in order. One with no `edit` runs at once if none is waiting, and the others
    /// end later. Refuses to edit text that is not YAML.
    void run(Change change);
    /// Whether any has yet to end.
    bool isChanging() const;
    /// Calls back once every change run so far has had its turn.
    void afterChanges(const std::function<void()> &then);

    /// What the user has placed and collapsed. It is saved beside the blueprint.
    const layout::Arrangement &arrangement() const { return m_arrangement; }
    /// Why the saved arrangement could not be read, or empty. Such a file is never overwritten.
    const QString &sidecarError() const { return m_sidecarError; }

    /// The Components that show their child in place, by their names in the picture. This is a way of
    /// looking, so it is neither saved nor undone.
    const QSet<QString> &opened() const { return m_opened; }
    void setOpened(const QSet<QString> &opened);
    /// So are folding and Focus.
    const layout::Lens &lens() const { return m_lens; }
    void setLens(const layout::Lens &lens);

    const Selection &selection() const { return m_selection; }
    /// `origin` lets the view that made the selection ignore the echo.
    void select(const Selection &selection, QObject *origin = nullptr);

    /// Asks the window to show a range in the source, opening its file in a tab if it is another one.
    void reveal(const SourceRange &range) { emit revealRequested(range); }
    /// The same for a whole file, such as a script. A relative path starts from the blueprint's folder.
    void openFile(const QString &path);
    /// Asks the window to go to the child that a node of the picture stands for, or else belongs to.
    void goToChild(const QString &node);
    /// Whether that node has a child to show. If not it says why, or starts to download it.
    bool reachChild(const QString &node);
    /// Tells the user something in passing, such as why a gesture was refused.
    void notify(const QString &message) { emit notified(message); }

signals:
    /// After every compile or new arrangement, and whenever else isCurrent() has become true. While the YAML
    /// is broken, only the diagnostics are new.
    void snapshotChanged();
    void selectionChanged(QObject *origin);
    void revealRequested(const cyano::SourceRange &range);
    void openRequested(const QString &absolutePath);
    void notified(const QString &message);
    /// A change was refused, since it would break other blueprints that import a file that it edits.
    /// `proceed` makes it all the same.
    void confirmationWanted(const QString &title, const QString &reason,
                            const std::function<void()> &proceed);
    /// `trail` starts at this blueprint. `node` is the one to select in the child, or empty.
    void childRequested(const QString &path, const QList<cyano::ui::ChildStep> &trail, const QString &node);

protected:
    Result<> saveCompanions(const QString &path) override;

private:
    friend class ChangeRunner;
    friend class EditCommand;

    /// The sidecar as it was last read or written.
    struct Sidecar
    {
        QByteArray bytes;
        Result<layout::Arrangement> arrangement;
    };

    static Sidecar readSidecar(const QString &blueprintPath, const std::optional<Sidecar> &known = {});
    void takeSidecar(const Sidecar &sidecar);
    void takeSnapshot(const Snapshot &snapshot);
    void setArrangement(const layout::Arrangement &arrangement);

    Workspace *m_workspace;
    SnapshotMaker *m_maker;
    ChangeRunner *m_runner;
    dsl::BlueprintPtr m_latest;
    dsl::BlueprintPtr m_lastGood;
    /// A target's findings, followed by the snapshot's own diagnostics.
    Diagnostics m_findings;
    layout::LayoutPtr m_layout;
    layout::Arrangement m_arrangement;
    /// Absent until it has been read, and nothing is compiled or changed before that.
    std::optional<Sidecar> m_sidecar;
    QString m_sidecarError;
    QSet<QString> m_opened;
    layout::Lens m_lens{.hidesImplied = true};
    QSet<QString> m_downloading;
    Selection m_selection;
};

} // namespace cyano::ui
