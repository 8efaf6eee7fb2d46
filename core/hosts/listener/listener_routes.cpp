#include "core/hosts/listener/listener_routes.h"

#include "core/base/log.h"
#include "core/base/tr.h"
#include "core/hosts/listener/enrolment.h"

#include <QRegularExpression>

namespace cyano::agents {

namespace {

constexpr qint64 largestEnrolment = 4096;
/// A `ctx` request of 16 MB, with the output before it.
constexpr qint64 largestReport = qint64(18) * 1024 * 1024;
/// The end of an agent's log.
constexpr qint64 largestAnswer = qint64(64) * 1024;
/// The number of the order `update` when the listener itself gives it.
constexpr qint64 ownUpdate = 1;

bool matches(const QRegularExpression &form, const HttpRequest &request)
{
    return form.match(QString::fromLatin1(request.method + ' ' + request.path)).hasMatch();
}

bool isForStrangers(const HttpRequest &request)
{
    static const QRegularExpression form(
        R"(\A(GET /v1/(install|booted|check)/\w+|POST /v1/(enrol|failed/\w+))\z)");
    return matches(form, request);
}

bool isForAgents(const HttpRequest &request)
{
    static const QRegularExpression form(
        R"(\A(GET /v1/(orders/\d+|agent)|POST /v1/(booted|done/\d+|jobs/[\w-]+/\d{1,15}/[a-z]+))\z)");
    return matches(form, request);
}

QByteArray credentialOf(const HttpRequest &request)
{
    static const QRegularExpression form(R"(\ABearer ([0-9a-f]{64})\z)");
    return form.match(QString::fromLatin1(request.headers.value("authorization"))).captured(1).toLatin1();
}

QString addressOfPeer(const HttpPeer &peer)
{
    return peer.peerAddress().toString().remove("::ffff:");
}

constexpr char tokenRefusal[] =
    "The token is wrong, spent or expired. 'cyano agents reinstall' gives a new command if the agent is not connected.";
constexpr char storeFailure[] = "The listener cannot use its records.";

/// What curl fetches goes into a shell, so it gets the reason as a script that fails.
void refuseScript(HttpPeer &peer, const HttpRequest &request, int status, const QByteArray &reason)
{
    const bool isForShell = request.headers.value("user-agent").startsWith("curl/");
    peer.refuse(status, isForShell ? QByteArray("echo \"" + reason + "\" >&2; exit 1\n") : reason);
}

} // namespace

void ListenerRoutes::serve(HttpPeer &peer)
{
    peer.onHead = [this, &peer](const HttpRequest &request) { return admit(peer, request); };
    peer.onRequest = [this, &peer](const HttpRequest &request) {
        if (peer.agent == 0)
            answerStranger(peer, request);
        else
            answerAgent(peer, request);
    };
}

qint64 ListenerRoutes::admit(HttpPeer &peer, const HttpRequest &request)
{
    peer.agent = 0;
    if (isForStrangers(request))
        return largestEnrolment;
    if (!isForAgents(request))
        peer.refuse(404, "There is nothing here.");
    else if (const auto record = m_registry.findByCredential(credentialOf(request)); !record)
        peer.refuse(503, storeFailure);
    else if (!*record)
        peer.refuse(401, "The credential is not known.");
    else
        admitMachine(peer, request, **record);
    if (request.path.startsWith("/v1/done/"))
        return largestAnswer;
    return request.path.startsWith("/v1/jobs/") ? largestReport : 0;
}

void ListenerRoutes::admitMachine(HttpPeer &peer, const HttpRequest &request, const Record &record)
{
    const QByteArray header = request.headers.value("cyano-machine");
    const Result<MachineGuard::Verdict> verdict =
        m_guard.judge(record, {MachineMarks::fromHeader(header),
                               {MachineMarks::nameInHeader(header), addressOfPeer(peer)},
                               request.path.startsWith("/v1/orders/")});
    if (!verdict)
        peer.refuse(503, storeFailure);
    else if (*verdict == MachineGuard::Verdict::Wait)
        peer.refuse(503, "The credential was in use a moment ago. Try again.");
    else if (*verdict == MachineGuard::Verdict::Refuse)
        peer.refuse(403, "The credential belongs to another machine.");
    else
        peer.agent = record.id;
}

QByteArray ListenerRoutes::ownOrdersFor(const HttpPeer &peer, const HttpRequest &request)
{
    if (!peer.isFirstRequest())
        return {};
    qCDebug(logListener) << "agent" << peer.agent << "connected from" << addressOfPeer(peer);
    if (request.headers.contains("cyano-machine")) {
        const auto record = m_registry.find(peer.agent);
        return record && *record ? QByteArray("0 dials " + (*record)->dials.toLatin1() + '\n') : QByteArray();
    }
    // Only the current script can show which machine it is on.
    const qint64 now = QDateTime::currentMSecsSinceEpoch();
    if (!request.headers.value("cyano-agent").startsWith("1 ") || now < m_nextUpdates.value(peer.agent))
        return {};
    m_nextUpdates.insert(peer.agent, now + 60'000);
    return QByteArray::number(ownUpdate) + " update\n";
}

void ListenerRoutes::answerStranger(HttpPeer &peer, const HttpRequest &request)
{
    const QByteArrayList steps = request.path.split('/');
    if (steps[2] == "enrol")
        enrol(peer, request);
    else if (steps[2] == "failed")
        hearFailure(peer, QString::fromLatin1(steps[3]), request.body);
    else if (steps[2] != "check")
        sendScript(peer, request, steps[2], QString::fromLatin1(steps[3]));
    else if (!refuseOtherMachine(peer, request, QString::fromLatin1(steps[3])))
        peer.respond(200);
}

bool ListenerRoutes::refuseOtherMachine(HttpPeer &peer, const HttpRequest &request, const QString &token)
{
    const auto ticket = m_registry.ticket(token);
    if (ticket && (!*ticket || !(*ticket)->isOpen() || !(*ticket)->isForEnrolledMachine))
        return false;
    const auto own = ticket ? m_registry.find((*ticket)->deploymentKey, (*ticket)->owner) : ticket.failure();
    if (!own) {
        peer.refuse(503, storeFailure);
        return true;
    }
    const QByteArray header = request.headers.value("cyano-machine");
    if (!*own || isEnrolledMachine(**own, MachineMarks::fromHeader(header), addressOfPeer(peer)))
        return false;
    const Record &record = **own;
    const RefusedMachine other{MachineMarks::nameInHeader(header), addressOfPeer(peer)};
    const QString reason =
        Tr::tr(
            "%1 is not the machine that the agent of '%2' was installed on. Run the command on %3. If the host "
            "was rebuilt, 'cyano agents reinstall --accept-host-key' lets another machine take its place.")
            .arg(other.text(), record.instanceId, record.hostText());
    if (record.stage != Stage::Connected)
        std::ignore = m_registry.setStage(record.id, record.stage, installerFailure() + u' ' + reason);
    peer.refuse(403, reason.toUtf8());
    return true;
}

void ListenerRoutes::sendScript(HttpPeer &peer, const HttpRequest &request, const QByteArray &action,
                                const QString &token)
{
    const auto found = m_registry.ticket(token);
    if (!found)
        return refuseScript(peer, request, 503, storeFailure);
    if (!*found)
        return refuseScript(peer, request, 403, tokenRefusal);
    const Ticket &ticket = **found;
    const Dialect &dialect = Dialect::of(ticket.placement.isWindows);
    // It only tells the agent to report, with its own credential.
    if (action == "booted")
        return peer.respond(200, dialect.bootReport(ticket.placement));

    const auto own = m_registry.find(ticket.deploymentKey, ticket.owner);
    if (ticket.block.isEmpty() && own && *own && (*own)->stage <= Stage::Authenticated
        && (ticket.isOpen() || (*own)->stage == Stage::Waiting)) {
        std::ignore =
            ticket.isOpen()
                ? m_registry.setStage((*own)->id, Stage::Authenticated)
                : m_registry.setStage(
                      (*own)->id, Stage::Waiting,
                      Tr::tr(
                          "The agent dialled back after its enrolment token had expired. Reinstall the agent."));
    }
    if (!ticket.isOpen())
        return refuseScript(peer, request, 403, tokenRefusal);
    Result<DialBack> dial = dialBackFor(m_registry, ticket);
    if (!dial || !own)
        return refuseScript(peer, request, 503, storeFailure);
    const QString dialled = QString::fromLatin1(request.headers.value("host"));
    // Of several addresses, this is one that the host can reach.
    if (ticket.dials.split(u',').contains(dialled))
        dial->address = dialled;
    const bool staysPut = ticket.isForEnrolledMachine && *own;
    peer.respond(
        200, dialect.installer(staysPut ? (*own)->asInstalled(ticket.placement) : ticket.placement, *dial));
}

void ListenerRoutes::hearFailure(HttpPeer &peer, const QString &token, const QByteArray &cause)
{
    const auto found = m_registry.ticket(token);
    if (!found)
        return peer.refuse(503, storeFailure);
    if (!*found || !(*found)->isOpen())
        return peer.refuse(403, tokenRefusal);
    const auto own = m_registry.find((*found)->deploymentKey, (*found)->owner);
    if ((*found)->block.isEmpty() && own && *own && (*own)->stage != Stage::Connected) {
        std::ignore =
            m_registry.setStage((*own)->id, (*own)->stage,
                                installerFailure() + u' ' + QString::fromUtf8(cause).simplified().left(1000));
    }
    peer.respond(200);
}

void ListenerRoutes::enrol(HttpPeer &peer, const HttpRequest &request)
{
    const QByteArray credential = credentialOf(request);
    if (credential.isEmpty())
        return peer.refuse(401, "An enrolment must name the credential that it is for.");
    const QStringList lines = QString::fromUtf8(request.body).split(u'\n');
    if (refuseOtherMachine(peer, request, lines.first().trimmed()))
        return;
    Record machine;
    machine.address = addressOfPeer(peer);
    machine.marks = MachineMarks::fromHeader(request.headers.value("cyano-machine"));
    machine.hostName = lines.value(1).simplified().left(255);
    machine.hostAddresses = lines.value(2).simplified();
    const Result<bool> accepted = m_registry.enrol(lines.first().trimmed(), credential, machine);
    qCDebug(logListener) << "enrolment from" << machine.address << "accepted:" << (accepted && *accepted);
    if (!accepted)
        peer.refuse(503, storeFailure);
    else if (!*accepted)
        peer.refuse(403, tokenRefusal);
    else
        peer.respond(200);
}

void ListenerRoutes::answerAgent(HttpPeer &peer, const HttpRequest &request)
{
    const QByteArrayList steps = request.path.split('/');
    const QByteArray &route = steps[2];
    if (route == "orders") {
        Presence &presence = m_present[peer.agent];
        if (!presence.isConnected || peer.isFirstRequest())
            presence.isConnected = bool(
                m_registry.setHeard(peer.agent, QString::fromUtf8(request.headers.value("cyano-agent"))));
        presence.heardAt = QDateTime::currentMSecsSinceEpoch();
        presence.absences = 0;
        m_switchboard.poll(peer, ownOrdersFor(peer, request));
    } else if (route == "jobs") {
        m_switchboard.exchange(peer, steps[3], steps[4].toLongLong(), steps[5], request.body);
    } else if (route == "done" && steps[3].toLongLong() == ownUpdate) {
        peer.respond(200);
    } else if (route == "done") {
        m_switchboard.acknowledge(peer, steps[3].toLongLong(), request.body);
    } else if (route == "booted") {
        peer.respond(m_registry.setBooted(peer.agent) ? 200 : 503);
    } else if (const auto record = m_registry.find(peer.agent); record && *record) {
        peer.respond(200, Dialect::of((*record)->isWindows).agentScript());
    } else {
        peer.refuse(503, storeFailure);
    }
}

void ListenerRoutes::review(const QList<Record> &records)
{
    QHash<qint64, Presence> present;
    QMap<qint64, qint64> times;
    for (const Record &record : records) {
        if (!record.dialsBack() || record.stage != Stage::Connected)
            continue;
        // One that an earlier listener knew gets the same time to call as any other.
        Presence presence = m_present.value(record.id);
        presence.absences = m_switchboard.isPolling(record.id) ? 0 : presence.absences + 1;
        if (presence.absences > 6) {
            qCDebug(logListener) << "agent" << record.id << "lost";
            std::ignore = m_registry.setLost(record.id, Tr::tr("It has stopped dialling back."));
            continue;
        }
        present.insert(record.id, presence);
        if (presence.heardAt > record.lastSeen)
            times.insert(record.id, presence.heardAt);
    }
    m_present = std::move(present);
    if (++m_reviews % 4 == 0 && !times.isEmpty())
        std::ignore = m_registry.setLastSeen(times);
}

} // namespace cyano::agents
