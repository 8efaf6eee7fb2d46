#pragma once

#include "core/deployment/debugger/why_null.h"

#include <QScrollArea>

class QToolButton;

namespace cyano::ui {

class Label;
class NoteCard;
class OpenDeployment;
class ValueTree;

/// What an instance is doing and why, the inputs of that operation, and its runtime properties.
class StatePage : public QScrollArea
{
    Q_OBJECT

public:
    explicit StatePage(OpenDeployment *deployment, QWidget *parent = nullptr);

    void showInstance(const model::Instance &instance);

private:
    /// How the functions in one operation's inputs got their values.
    struct Traces
    {
        QString instanceId;
        int task = -1;
        QList<debugger::Trace> all;
    };

    const model::TaskRecord *taskInView(const model::Instance &instance) const;
    void trace();
    void showInputs(const model::Instance &instance);
    void showProperties(const model::Instance &instance);
    void edit(const QString &name);

    OpenDeployment *m_deployment;
    NoteCard *m_status;
    Label *m_inputsCaption;
    ValueTree *m_inputs;
    NoteCard *m_why;
    ValueTree *m_properties;
    QToolButton *m_add;
    QToolButton *m_edit;
    Traces m_traces;
    /// The input that the user has asked about.
    QString m_asked;
    bool m_isTracing = false;
    bool m_areTracesStale = false;
};

} // namespace cyano::ui
