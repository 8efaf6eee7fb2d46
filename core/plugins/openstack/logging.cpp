#include "core/plugins/openstack/logging.h"

#include "core/deployment/engine/call.h"

namespace cyano::openstack {

namespace {

/// Python's number for a level, which is given by name or as that number.
int levelOf(const Value &level)
{
    static const QMap<QString, int> named = {{"info", 20},  {"warn", 30},     {"warning", 30},
                                             {"error", 40}, {"critical", 50}, {"fatal", 50}};
    const QString given = cloud::text(level).toLower();
    return named.value(given, given.toInt());
}

int thresholdOf(const Value &directive, Topic topic)
{
    static const QStringList loggers = {"keystoneauth", "openstack", "openstack.iterate_timeout",
                                        "openstack.config"};
    const Value &own = directive["loggers"][loggers[int(topic)]];
    return levelOf(own.isNull() ? directive["groups"]["openstack"] : own);
}

} // namespace

Trace traceTo(engine::Call &call, const Value &directive)
{
    return [&call, directive](Topic topic, const QString &message) {
        constexpr int debug = 10;
        constexpr int info = 20;
        const bool isNews = topic == Topic::Retries;
        if (directive["use_cfy_logger"].toBool(true)
            && thresholdOf(directive, topic) <= (isNews ? info : debug))
            call.log(isNews ? model::Level::Info : model::Level::Debug, message);
    };
}

} // namespace cyano::openstack
