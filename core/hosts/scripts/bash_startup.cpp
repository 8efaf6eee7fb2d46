#include "core/hosts/scripts/bash_startup.h"

#include "core/hosts/scripts/script_facts.h"

#include <QRegularExpression>

namespace cyano::scripts {

bool takesBashStartup(const QString &file, const Value &process)
{
    return !process["command_prefix"].isTruthy() && interpreterOf(file).section(u'/', -1) == u"bash";
}

QByteArray bashStartup()
{
    // One line, since bash adds a trap's own lines to LINENO. `ctx` fails on purpose when a retry is asked
    // for.
    return R"sh(unset BASH_ENV
trap 'case $BASH_COMMAND in *retry[-_]operation*) ;; *) [[ $- != *e* ]] || echo "${BASH_SOURCE:-$0}: line $LINENO: this command failed" >&2 ;; esac' ERR
)sh";
}

bool isFromBashStartup(const QString &line)
{
    return line.endsWith(u": this command failed");
}

QString bashStartupValue(QString path)
{
    static const QRegularExpression special(R"(([$`\\]))");
    return path.replace(special, R"(\\1)");
}

} // namespace cyano::scripts
