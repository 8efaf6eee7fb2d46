#include "core/targets/manager/follower.h"

#include "core/targets/manager/view_reader.h"

namespace cyano::manager {

using namespace std::chrono_literals;
using model::Execution;

namespace {

constexpr std::chrono::milliseconds logPause = 400ms;
constexpr std::chrono::milliseconds detailsPause = 800ms;
constexpr std::chrono::milliseconds longestFollowingPause = 10s;
/// Log lines reach the database in batches, about half a second after the events that follow them.
constexpr std::chrono::milliseconds batchLag = 700ms;
constexpr int looksForLastWord = 8;

bool anyActive(const QList<Execution> &runs)
{
    return std::ranges::any_of(runs, &Execution::isActive);
}

class Follower
{
public:
    Follower(Connection &connection, const QString &id, targets::Detail detail,
             std::function<void(const News &)> tell)
        : m_connection(connection), m_id(id), m_reader(connection, id, detail), m_tell(std::move(tell))
    {
        connection.watched.append(id);
        QObject::connect(&connection.poller, &ActivityPoller::changed, &m_context,
                         [this](const QStringList &ids) {
                             if (!ids.isEmpty() && !ids.contains(m_id))
                                 return;
                             m_isStale = true;
                             if (!anyActive(m_reader.view.executions))
                                 m_due.wake();
                         });
        QObject::connect(&connection.poller, &ActivityPoller::spare, &m_context, [this] {
            if (m_hasSeenAnEnd && !anyActive(m_reader.view.executions))
                m_due.wake();
        });
    }
    ~Follower() { m_connection.watched.removeOne(m_id); }

    /// The executions and the log, which are cheap and must be prompt.
    Step<> followProgress()
    {
        for (std::chrono::milliseconds pause = logPause;;) {
            const Result<void, Fault> read = co_await attempt(readProgress());
            const bool mustRetry = !read && takeFault(read.error());
            pause = mustRetry ? std::min(pause * 2, longestFollowingPause) : logPause;
            if (mustRetry || (read && (m_isStale || anyActive(m_reader.view.executions))))
                m_due.wakeAfter(pause);
            co_await m_due.next();
        }
    }

    /// The instances and tasks, which for a large deployment take their time.
    Step<> followDetails()
    {
        for (;;) {
            co_await m_detailsDue.next();
            const Result<void, Fault> read = co_await attempt(readDetails(m_reader.view.executions));
            if (read)
                publish();
            else if (read.error().retry.mayHelp())
                m_detailsDue.wakeAfter(longestFollowingPause);
            co_await delay(detailsPause);
        }
    }

private:
    /// Returns whether to try again.
    bool takeFault(const Fault &fault)
    {
        m_isStale = true;
        if (fault.isNotFound) {
            m_connection.forget(m_id);
            m_reader.view.executions.clear();
            m_hasTold = false;
            if (!std::exchange(m_isGone, true))
                m_tell({News::Kind::Removed});
        } else if (!fault.retry.mayHelp()) {
            m_reader.view.executions.removeIf([](const Execution &run) { return run.isActive(); });
            m_tell({.kind = News::Kind::Failed, .message = fault.message});
        }
        return fault.retry.mayHelp();
    }

    /// The runs are looked at only once it is this call's turn.
    Step<> readDetails(const QList<Execution> &runs)
    {
        const cloud::Turns::Turn turn = co_await m_turns.take("details");
        co_await m_reader.readInstances();
        co_await m_reader.readAvailability(runs);
        // The first picture does not wait for the tasks.
        if (m_hasTold)
            co_await m_reader.readTasks(runs);
        else
            m_detailsDue.wake();
        co_return {};
    }

    /// An end is told only with all that the run said.
    Step<> awaitLastWord(QString executionId)
    {
        for (int look = 0; look < looksForLastWord && !m_log->hasEnded(executionId); ++look) {
            co_await delay(logPause);
            co_await m_log->catchUp();
        }
        co_await delay(batchLag);
        co_await m_log->catchUp();
        m_hasSeenAnEnd = true;
        m_connection.poller.lendTurns();
        co_return {};
    }

    Step<> readProgress()
    {
        const bool wasStale = std::exchange(m_isStale, false);
        const QList<Execution> before = m_reader.view.executions;
        if (wasStale) {
            co_await m_connection.poller.begin();
            co_await m_reader.readRecord();
            m_log = m_connection.logOf(m_id);
        }
        QList<Execution> runs = before;
        if (wasStale || anyActive(before))
            runs = co_await m_reader.readRuns();
        co_await m_log->catchUp();

        const bool hasMoved = !std::ranges::equal(before, runs, [](const Execution &a, const Execution &b) {
            return std::tie(a.id, a.status, a.endedAt, a.operationsDone, a.operationsTotal)
                   == std::tie(b.id, b.status, b.endedAt, b.operationsDone, b.operationsTotal);
        });
        const bool hasEnded = hasMoved && !anyActive(runs) && !runs.isEmpty() && m_hasTold;
        if (hasEnded || (!m_hasTold && !runs.isEmpty() && !anyActive(runs) && isRecent(runs)))
            co_await awaitLastWord(std::ranges::max(runs, {}, &Execution::endedAt).id);
        const bool isWhole = !m_hasTold || hasEnded || (wasStale && !anyActive(runs));
        // An update gives the deployment its new blueprint while it runs.
        const bool isUpdating = std::ranges::any_of(
            runs, [](const Execution &run) { return run.isActive() && run.workflow.contains(u"update"); });
        if (hasEnded || isUpdating)
            co_await m_reader.readRecord();
        if (isWhole) {
            co_await readDetails(runs);
            co_await m_reader.addLeftovers(runs);
        }
        const bool hasNews = hasMoved || m_log->lastId() != m_reader.view.lastEventId;
        if (hasNews && !isWhole && anyActive(runs))
            m_detailsDue.wake();
        m_reader.view.executions = runs;
        m_reader.view.lastEventId = m_log->lastId();
        if (hasNews || isWhole) {
            m_hasTold = true;
            m_isGone = false;
            publish();
        }
        co_return {};
    }

    static bool isRecent(const QList<Execution> &runs)
    {
        const qint64 endedAt = std::ranges::max(runs, {}, &Execution::endedAt).endedAt;
        return std::abs(QDateTime::currentMSecsSinceEpoch() - endedAt) < 2 * batchLag.count();
    }

    void publish()
    {
        if (m_hasTold)
            m_tell({News::Kind::Changed, m_reader.view, std::exchange(m_reader.changed, {}).values()});
    }

    Connection &m_connection;
    QString m_id;
    ViewReader m_reader;
    std::function<void(const News &)> m_tell;
    std::shared_ptr<EventLog> m_log;
    QObject m_context;
    cloud::Turns m_turns;
    Wakeup m_due;
    Wakeup m_detailsDue;
    bool m_isStale = true;
    bool m_hasTold = false;
    bool m_isGone = false;
    bool m_hasSeenAnEnd = false;
};

} // namespace

Step<> follow(Connection &connection, QString deploymentId, targets::Detail detail,
              std::function<void(const News &)> tell)
{
    Follower follower(connection, deploymentId, detail, std::move(tell));
    std::vector<Step<>> loops;
    loops.push_back(follower.followProgress());
    loops.push_back(follower.followDetails());
    co_await together(std::move(loops));
    co_return {};
}

} // namespace cyano::manager
