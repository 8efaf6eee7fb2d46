// Puts into words why a manager did not do what it was asked.

#include "core/targets/manager/client.h"

#include "core/base/json.h"
#include "core/base/tr.h"

namespace cyano::manager {

namespace {

/// Something answered that is not the manager's service: a proxy, a login portal or another site.
Fault foreignReply(const Profile &profile, const transport::HttpReply &reply)
{
    const QString address = profile.address.toString();
    const QString status = QString::number(reply.status);
    if (reply.status >= 300 && reply.status < 400) {
        const QUrl place = QUrl::fromEncoded(reply.headers.value("location"));
        return Tr::tr(
                   "%1 redirects to %2, and credentials are not sent on. If that is the manager, use it as "
                   "the address.")
            .arg(address,
                 profile.address.resolved(place).toString(QUrl::RemoveUserInfo | QUrl::RemovePath
                                                          | QUrl::RemoveQuery | QUrl::RemoveFragment));
    }
    if (reply.status == 413)
        return Tr::tr("The web server at %1 refuses an upload this large. Leave files out, or have its limit "
                      "raised.")
            .arg(address);
    if (reply.status >= 500 || reply.status == 429) {
        Fault fault(Tr::tr("A proxy at %1 answered with an error page (HTTP %2), so the manager's service is "
                           "down, busy or restarting. Wait, or ask its administrator.")
                        .arg(address, status),
                    Retry::MayHelp);
        fault.effect = Fault::Effect::MayHaveHappened;
        return fault;
    }
    return Tr::tr("%1 answered with a web page (HTTP %2), not as a Cloudify Manager does. Check the address, "
                  "and whether a proxy or a login portal is in the way.")
        .arg(address, status);
}

Fault refusal(const Profile &profile, const QString &code, const QString &said)
{
    if (code == u"unauthorized_error" && profile.username.isEmpty())
        return Tr::tr("%1 refused the token, which is wrong, expired or revoked. Get a new one, or use a "
                      "password.")
            .arg(profile.name);
    if (code == u"unauthorized_error")
        return Tr::tr("%1 refused the password of '%2', or the account is locked. Correct the user and "
                      "password, or ask the manager's administrator.")
            .arg(profile.name, profile.username);
    if (code == u"forbidden_error")
        return Tr::tr("%1 does not allow this: %2. Check the tenant '%3', or ask the manager's administrator "
                      "for a role in it.")
            .arg(profile.name, said, profile.tenant);
    if (code.contains(u"maintenance_mode"))
        return {
            Tr::tr("%1 is in maintenance mode. Wait, or ask its administrator to run 'cfy maintenance-mode "
                   "deactivate'.")
                .arg(profile.name),
            Retry::MayHelp};
    if (code == u"internal_server_error")
        return {Tr::tr("%1 had an internal error: %2. Its administrator will find more in the REST service's "
                       "log.")
                    .arg(profile.name, said),
                Retry::MayHelp};
    if (code == u"existing_running_execution_error")
        return Tr::tr("Another execution of this deployment is running. Wait for it to end, or cancel it.");
    Fault fault(Tr::tr("%1 says: %2.").arg(profile.name, said));
    fault.isNotFound = code == u"not_found_error";
    if (code == u"deployment_environment_creation_pending_error")
        fault.retry = Retry::WhenFree;
    return fault;
}

} // namespace

QString illegalId(const QString &id)
{
    return Tr::tr("'%1' cannot be an id on a manager. Use unaccented letters, digits, '.', '-' and '_'.")
        .arg(id);
}

Fault faultOf(const Profile &profile, const transport::HttpReply &reply)
{
    const Result<Value> body = fromJson(reply.body);
    if (!body || !(*body)["message"].isString())
        return foreignReply(profile, reply);
    QString said = (*body)["message"].string().trimmed();
    if (said.endsWith(u'.'))
        said.chop(1);
    const QString code = (*body)["error_code"].string();
    Fault fault = refusal(profile, code, said);
    fault.status = reply.status;
    if (code == u"internal_server_error")
        fault.effect = Fault::Effect::MayHaveHappened;
    return fault;
}

Fault faultOf(const Profile &profile, const transport::HttpError &error)
{
    Fault fault(error.message, error.retry);
    if (error.cause == transport::HttpError::Cause::Untrusted)
        fault.message += u' '
                         + Tr::tr("Ask the manager's administrator for its CA certificate, and name that "
                                  "in the profile or in LOCAL_REST_CERT_FILE.");
    else if (error.retry.mayHelp())
        fault.message += u' ' + Tr::tr("Check your network, and that %1 is running.").arg(profile.name);
    if (error.mayHaveArrived())
        fault.effect = Fault::Effect::MayHaveHappened;
    return fault;
}

} // namespace cyano::manager
