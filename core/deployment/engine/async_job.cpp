#include "core/deployment/engine/async_job.h"

#include "core/base/tr.h"

namespace cyano::engine {

namespace {

class AsyncJob : public Job
{
public:
    AsyncJob(Call &call, Work work) : m_call(call), m_work(std::move(work))
    {
        m_work.start([&call](const Result<Value, OperationError> &result) {
            if (result)
                call.finish({.result = *result});
            else
                call.finish({result.error().kind, result.error().message, {}, result.error().retryAfter});
        });
    }

    void stop() override
    {
        m_work = {};
        m_call.finish({Outcome::Kind::Aborted, Tr::tr("It was stopped.")});
    }

private:
    Call &m_call;
    Work m_work;
};

} // namespace

std::unique_ptr<Job> startJob(Call &call, Work work)
{
    return std::make_unique<AsyncJob>(call, std::move(work));
}

} // namespace cyano::engine
