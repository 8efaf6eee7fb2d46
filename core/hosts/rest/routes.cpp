#include "core/hosts/rest/routes.h"

#include "core/base/tr.h"
#include "core/hosts/rest/route_table.h"

namespace cyano::rest {

namespace {

/// If so, it gives the request its arguments.
bool fitsPattern(Request &request, const QString &pattern)
{
    const QString method = pattern.section(u' ', 0, 0);
    if (method != u"*" && method != request.method)
        return false;
    QStringList steps = pattern.section(u' ', 1).split(u'/');
    const bool takesRest = steps.last() == u"**";
    if (takesRest)
        steps.removeLast();
    if (takesRest ? request.path.size() < steps.size() : request.path.size() != steps.size())
        return false;
    QStringList arguments;
    for (qsizetype at = 0; at < steps.size(); ++at) {
        if (steps[at] == u"*")
            arguments.append(request.path[at]);
        else if (steps[at] != request.path[at])
            return false;
    }
    if (takesRest)
        arguments.append(request.path.mid(steps.size()).join(u'/'));
    request.arguments = arguments;
    return true;
}

const RouteTable &allRoutes()
{
    static const RouteTable all = eventRoutes() + instanceRoutes() + nodeRoutes() + fileRoutes()
                                  + secretRoutes() + deploymentRoutes() + executionRoutes() + managerRoutes();
    return all;
}

} // namespace

Routes::Routes(engine::Caller &call, Client client)
    : m_context{call, call.journal(), call.taskIfAny(), client}
{
}

void Routes::add(const QString &route, Handler handler)
{
    m_added.prepend({route, std::move(handler)});
}

Reply Routes::route(Request request)
{
    for (const auto &added : std::as_const(m_added)) {
        if (!m_context.isHost() && fitsPattern(request, added.first))
            co_return co_await added.second(request);
    }
    for (const Route &each : allRoutes()) {
        if (!fitsPattern(request, QLatin1StringView(each.pattern)))
            continue;
        if (m_context.isHost() && each.reach != Route::HostsToo) {
            co_return fail(Tr::tr("A script on a host cannot call %1. Give it what it needs as an input, or "
                                  "run it with 'executor: central_deployment_agent'.")
                               .arg(request.name()));
        }
        co_return co_await each.handler(m_context, request);
    }
    co_return fail(Tr::tr("%1 needs a Cloudify Manager: Cyanotype does not answer it.").arg(request.name()));
}

Async<Response> Routes::answer(Request request)
{
    const Result<Response, Refusal> response = co_await attempt(route(request));
    if (response)
        co_return *response;
    Refusal refusal = response.error();
    // The client would take it for a file that is still on its way, and try again for five minutes.
    if (refusal.status == 404
        && (request.path.contains(u"blueprints") || request.path.contains(u"snapshots")))
        refusal.status = 400;
    co_return refused(refusal);
}

Async<Response> Routes::answer(QStringList words)
{
    const Result<Request> request = parseCall(words);
    if (!request)
        co_return refused(request.error());
    co_return co_await answer(*request);
}

void Routes::runAgainAfterConflict()
{
    Q_ASSERT(m_context.task);
    const auto writes = std::exchange(m_context.refusedWrites, {});
    for (auto write = writes.cbegin(); write != writes.cend(); ++write) {
        const QStringList since =
            m_context.journal.writtenByOthers(write.key(), m_context.task->id, write->writeCount);
        PropertyChanges changes = write->rest;
        changes.removeIf([&](const auto &change) { return since.contains(change.first); });
        std::ignore = m_context.call.properties().write(write.key(), changes, m_context.author());
        m_context.call.properties().askToRunAgain(write.key());
    }
}

} // namespace cyano::rest
