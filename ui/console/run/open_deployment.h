#pragma once

#include "core/deployment/debugger/why_null.h"
#include "core/deployment/model/script_place.h"
#include "ui/console/run/indexed_view.h"
#include "ui/console/run/pick.h"

namespace cyano::ui {

class Relatives;

/// The deployment that the console shows, live or at a moment of a finished run, with its selection.
/// Panels listen to it, ask it for changes and never talk to each other.
class OpenDeployment : public QObject
{
    Q_OBJECT

public:
    explicit OpenDeployment(QObject *parent = nullptr);
    /// One of the relatives of `shown`, to which it passes on what its panels ask.
    OpenDeployment(OpenDeployment &shown, const QString &id, QObject *parent);
    ~OpenDeployment() override;

    /// With no target it shows nothing.
    void open(targets::Target *target, const QString &id);
    targets::Target *target() const { return m_target; }
    const QString &id() const { return m_id; }
    /// Empty if it was not deployed from a file of this machine.
    QString blueprintFile() const;
    /// Why the target cannot do that, or empty.
    QString refusalOf(targets::Ability ability) const;

    /// Those of the deployment on show, also if this is one of them.
    Relatives &relatives() const { return *m_shown->m_relatives; }
    bool isRelative() const { return m_shown != this; }

    const IndexedView &live() const { return m_live; }
    /// The live view, or the one that is replayed.
    const IndexedView &view() const { return m_past ? *m_past : m_live; }
    /// The time that the view is of.
    qint64 now() const;

    /// That of the view's run. It lags behind the view, and is kept up only for panels that keep asking.
    const debugger::Recording &recording() const { return m_recording; }
    void wantRecording();

    void replay(const QString &executionId);
    void endReplay();
    std::optional<qint64> moment() const { return m_moment; }
    void setMoment(qint64 time);
    /// The times at which something changed in the run that is replayed.
    const QList<qint64> &moments() const { return m_moments; }

    /// Empty while the selection lies in a relative.
    const Pick &pick() const { return m_pick; }
    /// This one, or the relative in which the selection lies.
    OpenDeployment &selected() { return m_selected ? *m_selected : *this; }
    /// `origin` lets the panel that made the selection ignore the echo. Before the first view, it waits for
    /// that.
    void select(const Pick &pick, const QObject *origin = nullptr);
    /// Selects it, and turns to the panel that says why it failed, waits or is null.
    void explain(const Pick &pick);
    /// Of a relationship, those at both ends.
    QStringList pickedInstances() const;
    /// The selected instance or, of a node, the one that most needed attention when it was selected.
    const model::Instance *instanceInView() const;

    /// For the run under way, and for the next.
    const model::Debugging &debugging() const { return m_debugging; }
    void setDebugging(const model::Debugging &debugging);
    void intervene(const model::Intervention &intervention);

signals:
    void changed();
    /// Another deployment is shown, or its first view has come.
    void blueprintChanged();
    void recordingChanged();
    void momentChanged();
    void picked(const QObject *origin);
    void removed();
    /// The view may be out of date.
    void failed(const QString &message);
    void refused(const QString &reason);

    // What panels ask of the window.
    void explanationRequested();
    void sourceRequested();
    /// To what the blueprint's folder holds now.
    void updateRequested();
    void scriptRequested(const cyano::model::ScriptPlace &place);
    /// Retry with My Edits.
    void retryRequested();
    void orderRequested(const cyano::debugger::MissingOrder &order);
    /// To show another deployment in place of this one, with this selected.
    void visitRequested(const QString &id, const cyano::ui::Pick &pick);

private:
    void takeView(const QStringList &changedInstances);
    void takePick(const Pick &pick);
    void fetchRecording();
    void makePast();

    OpenDeployment *m_shown = this;
    Relatives *m_relatives = nullptr;
    OpenDeployment *m_selected = nullptr;
    targets::Target *m_target = nullptr;
    QString m_id;
    /// Also the receiver of replies, which it takes with it.
    std::unique_ptr<targets::DeploymentWatch> m_watch;
    IndexedView m_live;
    Pick m_pick;
    Pick m_awaitedPick;
    QString m_defaultInstance;
    model::Debugging m_debugging;

    debugger::Recording m_recording;
    bool m_isRecordingStale = true;
    bool m_isRecordingWanted = false;
    bool m_isFetching = false;

    std::optional<qint64> m_moment;
    QList<qint64> m_moments;
    std::optional<IndexedView> m_past;
    bool m_isMakingPast = false;
};

} // namespace cyano::ui
