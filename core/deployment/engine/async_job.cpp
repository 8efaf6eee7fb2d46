#include "core/deployment/engine/async_job.h"

#include "core/base/tr.h"

namespace cyano::engine {

namespace {

class AsyncJob : public Job
{
public:
    AsyncJob(Call &call, Work work) : m_call(call), m_work(std::move(work))
    {
        m_work.start([&call](const Outcome &outcome) { call.finish(outcome); });
    }

    void stop() override
    {
        m_work = {};
        m_call.finish(failOperation(Tr::tr("It was stopped.")));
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
