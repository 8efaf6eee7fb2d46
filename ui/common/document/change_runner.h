#pragma once

#include "ui/common/document/document.h"

namespace cyano::ui {

/// Gives a blueprint's changes their turns.
class ChangeRunner : public QObject
{
public:
    explicit ChangeRunner(Document *document) : QObject(document), m_document(document) {}

    void run(Change change);
    void runWaiting();
    bool isIdle() const { return m_waiting.isEmpty(); }

private:
    struct Waiting
    {
        Change change;
        QPointer<QObject> context;
    };

    Result<> perform(const Change &change);

    Document *m_document;
    QList<Waiting> m_waiting;
    bool m_previousRefused = false;
};

} // namespace cyano::ui
