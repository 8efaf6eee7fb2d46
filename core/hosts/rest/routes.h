#pragma once

#include "core/hosts/rest/context.h"

namespace cyano::rest {

/// Stands in for a Cloudify Manager's REST API, for one attempt of an operation or for one workflow.
class Routes
{
public:
    using Handler = std::function<Reply(Request)>;

    /// The call outlives this object, which outlives the answers that are under way.
    explicit Routes(engine::Caller &call, Client client = Client::Plugin);
    ~Routes() = default;
    Q_DISABLE_COPY_MOVE(Routes)

    Context &context() { return m_context; }
    const Context &context() const { return m_context; }

    /// Such as `PATCH operations/*`, where `*` is one step of the path and a final `**` the rest. It goes
    /// before those that there are, and hosts cannot reach it.
    void add(const QString &route, Handler handler);

    /// A refusal is an answer like any other, so these never fail.
    Async<Response> answer(Request request);
    Async<Response> answer(QStringList words);

    /// For an operation that has failed. If another's write had made one of its own fail, it stores the rest
    /// of that, which may hold the id of something just made, and has the operation run again.
    void runAgainAfterConflict();

private:
    Reply route(Request request);

    Context m_context;
    QList<std::pair<QString, Handler>> m_added;
};

} // namespace cyano::rest
