#pragma once

#include "ui/common/document/document.h"

namespace cyano::ui {

/// Gives a blueprint's changes their turns, one at a time. The edits are worked out on another thread, since
/// checking them parses the result. The compile that follows reuses that parse.
class ChangeRunner : public QObject
{
public:
    explicit ChangeRunner(Document *document) : QObject(document), m_document(document) {}

    void run(Change change);
    void runWaiting();
    /// Callbacks that only wait for the end do not count, or two of them could wait for each other.
    bool isIdle() const;

private:
    struct Waiting
    {
        Change change;
        QPointer<QObject> context;
        /// The user has agreed to break the other blueprints that import a file.
        bool isConfirmed = false;
        /// It was started again because a file had changed on disk.
        bool isRepeated = false;
    };
    struct Worked
    {
        edit::EditResult edits;
        QStringList breakages;
    };

    void work();
    void take(const Worked &worked);
    void confirm(const QStringList &breakages);
    /// Ends the first change's turn.
    void finish(const Result<> &outcome);
    Result<> apply(const Change &change, const edit::Edits &edits,
                   const QList<TextDocument *> &imported = {});

    Document *m_document;
    /// The first is the one whose turn it is.
    QList<Waiting> m_waiting;
    /// While a command that waited for its turn runs, its edits go here, ahead of what was asked for after
    /// it.
    std::optional<qsizetype> m_nextPlace;
    bool m_isBusy = false;
    bool m_wasAwaited = false;
    bool m_previousRefused = false;
};

} // namespace cyano::ui
