// Carries out a JSON list of `{action, key, value}` from standard input on the system's keychain, and answers
// each with `{value}` or `{error}`. Only secrets::Keychain calls it.

#include "core/base/json.h"

#include <QCoreApplication>
#include <QEventLoop>
#include <QFile>

#include <qt6keychain/keychain.h>

namespace {

using namespace cyano;

Value finish(QKeychain::Job &job, const Value &request)
{
    QEventLoop loop;
    QObject::connect(&job, &QKeychain::Job::finished, &loop, &QEventLoop::quit);
    job.setAutoDelete(false);
    job.setKey(request["key"].string());
    job.start();
    loop.exec();
    return job.error() == QKeychain::NoError ? ValueMap() : ValueMap{{"error", job.errorString()}};
}

Value carryOut(const Value &request)
{
    const QString service = "Cyanotype";
    if (request["action"] == Value("write")) {
        QKeychain::WritePasswordJob job(service);
        job.setTextData(request["value"].string());
        return finish(job, request);
    }
    if (request["action"] == Value("remove")) {
        QKeychain::DeletePasswordJob job(service);
        return finish(job, request);
    }
    QKeychain::ReadPasswordJob job(service);
    const Value answer = finish(job, request);
    return answer.contains("error") ? answer : answer.with("value", job.textData());
}

} // namespace

int main(int argc, char *argv[])
{
    const QCoreApplication application(argc, argv);
    QFile input;
    QFile output;
    if (!input.open(stdin, QIODevice::ReadOnly) || !output.open(stdout, QIODevice::WriteOnly))
        return 1;
    const Result<Value> requests = fromJson(input.readAll());
    if (!requests)
        return 2;
    ValueList answers;
    for (const Value &request : requests->list()) {
        const bool gaveUp =
            request["action"] != Value("read") && !answers.isEmpty() && answers.last().contains("error");
        answers.append(gaveUp ? answers.last() : carryOut(request));
    }
    output.write(toJson(answers));
    return 0;
}
