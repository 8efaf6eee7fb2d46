#include "core/hosts/listener/enrolment.h"

#include "core/base/json.h"
#include "core/base/tr.h"
#include "core/hosts/listener/listener_address.h"
#include "core/hosts/protocol/listener_channel.h"
#include "core/hosts/registry/config.h"
#include "core/system/transport/crypto.h"

#include <QCryptographicHash>
#include <QRandomGenerator>
#include <QSslCertificate>
#include <QSslKey>

namespace cyano::agents {

namespace {

QString pinOf(const QByteArray &der)
{
    return QString::fromLatin1(QCryptographicHash::hash(der, QCryptographicHash::Sha256).toBase64());
}

Result<QString> makeIdentity()
{
    const Result<transport::Certificate> made = transport::selfSignedCertificate({"cyanotype"});
    if (!made)
        return made.failure();
    const QSslCertificate certificate(made->certificate);
    if (certificate.publicKey().isNull())
        return fail(Tr::tr("Agents cannot dial back, because Qt's OpenSSL plugin is missing."));
    return QString::fromUtf8(toJson(ValueMap{{"certificate", QString::fromLatin1(made->certificate)},
                                             {"private_key", QString::fromLatin1(made->privateKey)},
                                             {"key_pin", pinOf(certificate.publicKey().toDer())},
                                             {"certificate_pin", pinOf(certificate.toDer())}}));
}

Result<Ticket> withNewToken(Registry &registry, Ticket ticket)
{
    const Result<QString> dials = chooseDials(registry);
    if (!dials)
        return dials.failure();
    std::array<quint32, 6> random{};
    QRandomGenerator::system()->generate(random.begin(), random.end());
    ticket.token =
        QString::fromLatin1(QByteArray(reinterpret_cast<const char *>(random.data()), sizeof random).toHex());
    ticket.dials = *dials;
    return ticket;
}

} // namespace

Result<Identity> Identity::load(Registry &registry)
{
    Result<QString> text = registry.setting("identity");
    if (text && text->isEmpty()) {
        text = makeIdentity();
        if (text)
            text = registry.settle("identity", *text);
    }
    const Result<Value> fields = text ? fromJson(text->toUtf8()) : text.failure();
    if (!fields)
        return fields.failure();
    return Identity{(*fields)["certificate"].string().toLatin1(),
                    (*fields)["private_key"].string().toLatin1(), (*fields)["key_pin"].string(),
                    (*fields)["certificate_pin"].string()};
}

Result<Ticket> standingTicket(Registry &registry, Ticket wanted)
{
    const auto known = registry.ticket(wanted.deploymentKey, wanted.owner, wanted.block);
    if (!known)
        return known.failure();
    if (*known)
        return **known;
    wanted.places = 0;
    const Result<Ticket> made = withNewToken(registry, std::move(wanted));
    const Result<> saved = made ? registry.save(*made) : made.failure();
    return saved ? made : saved.failure();
}

Result<> openTicket(Registry &registry, Ticket ticket, int places, std::chrono::milliseconds lifetime,
                    const QString &programFolder)
{
    ticket.places = places;
    ticket.expiresAt = QDateTime::currentMSecsSinceEpoch() + lifetime.count();
    const Result<> saved = registry.save(ticket);
    return saved && places > 0 ? startListener(programFolder) : saved;
}

Result<DialBack> dialBackFor(Registry &registry, const Ticket &ticket)
{
    const Result<Identity> identity = Identity::load(registry);
    if (!identity)
        return identity.failure();
    return DialBack{ticket.dials.section(u',', 0, 0), ticket.token, identity->keyPin,
                    identity->certificatePin,         {},           ticket.isForEnrolledMachine};
}

Result<DialBack> inviteHost(Registry &registry, const AgentConfig &config, const QString &programFolder,
                            Invited invited)
{
    const Result<Record> record = registry.ensure(config.blankRecord());
    const auto last =
        record ? registry.ticket(config.deploymentKey, config.instanceId, {}) : record.failure();
    const Result<QString> dials = last ? chooseDials(registry) : last.failure();
    if (!dials)
        return dials.failure();
    Result<Ticket> ticket = *last && (*last)->places > 0 && (*last)->dials == *dials
                                ? **last
                                : withNewToken(registry, {.deploymentKey = config.deploymentKey,
                                                          .owner = config.instanceId,
                                                          .placement = config.placement});
    if (ticket)
        ticket->isForEnrolledMachine = invited == Invited::EnrolledMachine && !record->dials.isEmpty();
    const Result<DialBack> dial = ticket ? dialBackFor(registry, *ticket) : ticket.failure();
    const Result<> opened =
        dial ? openTicket(registry, *ticket, 1, config.duration("token_lifetime", 3600), programFolder)
             : dial.failure();
    return opened ? dial : opened.failure();
}

} // namespace cyano::agents
