#include "core/system/transport/winrm_ntlm.h"

#include "core/base/tr.h"

#include <gssapi/gssapi_ext.h>

namespace cyano::transport {
namespace {

/// 1.3.6.1.4.1.311.2.2.10
char ntlmNumbers[] = "\x2b\x06\x01\x04\x01\x82\x37\x02\x02\x0a";
gss_OID_desc ntlm{sizeof ntlmNumbers - 1, ntlmNumbers};

constexpr char boundary[] = "--Encrypted Boundary";
/// The last line before the data, and the length of the signature with which the data starts.
constexpr char dataHeader[] = "application/octet-stream\r\n\x10\0\0\0";

gss_buffer_desc lent(const QByteArray &bytes)
{
    return {size_t(bytes.size()), const_cast<char *>(bytes.constData())};
}

QByteArray taken(gss_buffer_desc &buffer)
{
    QByteArray bytes(static_cast<const char *>(buffer.value), qsizetype(buffer.length));
    OM_uint32 minor = 0;
    gss_release_buffer(&minor, &buffer);
    return bytes;
}

gss_name_t nameOf(const QString &text, gss_OID type)
{
    const QByteArray bytes = text.toUtf8();
    gss_buffer_desc buffer = lent(bytes);
    gss_name_t name = GSS_C_NO_NAME;
    OM_uint32 minor = 0;
    gss_import_name(&minor, &buffer, type, &name);
    return name;
}

Failure<QString> failureOf(OM_uint32 major)
{
    if (major == GSS_S_BAD_MECH)
        return fail(Tr::tr("NTLM needs the package gss-ntlmssp on this machine."));
    gss_buffer_desc text{};
    OM_uint32 minor = 0, more = 0;
    gss_display_status(&minor, major, GSS_C_GSS_CODE, GSS_C_NO_OID, &more, &text);
    return fail(Tr::tr("NTLM failed: %1.").arg(QString::fromUtf8(taken(text))));
}

} // namespace

Ntlm::~Ntlm()
{
    OM_uint32 minor = 0;
    gss_delete_sec_context(&minor, &m_context, GSS_C_NO_BUFFER);
    gss_release_name(&minor, &m_service);
    gss_release_cred(&minor, &m_credentials);
}

Result<QByteArray> Ntlm::begin(const Login &login)
{
    const QByteArray secret = login.password.toUtf8();
    gss_buffer_desc password = lent(secret);
    gss_name_t user = nameOf(login.user, GSS_C_NT_USER_NAME);
    gss_OID_set_desc mechanisms{1, &ntlm};
    OM_uint32 minor = 0;
    const OM_uint32 major =
        gss_acquire_cred_with_password(&minor, user, &password, GSS_C_INDEFINITE, &mechanisms, GSS_C_INITIATE,
                                       &m_credentials, nullptr, nullptr);
    gss_release_name(&minor, &user);
    if (GSS_ERROR(major))
        return failureOf(major);
    m_service = nameOf("HTTP@" + login.host, GSS_C_NT_HOSTBASED_SERVICE);
    return answer({});
}

Result<QByteArray> Ntlm::answer(const QByteArray &challenge)
{
    gss_buffer_desc input = lent(challenge);
    gss_buffer_desc token{};
    OM_uint32 minor = 0;
    const OM_uint32 major = gss_init_sec_context(
        &minor, m_credentials, &m_context, m_service, &ntlm, GSS_C_CONF_FLAG | GSS_C_INTEG_FLAG,
        GSS_C_INDEFINITE, GSS_C_NO_CHANNEL_BINDINGS, &input, nullptr, &token, nullptr, nullptr);
    if (GSS_ERROR(major))
        return failureOf(major);
    return taken(token);
}

Result<QByteArray> Ntlm::seal(const QByteArray &message)
{
    gss_buffer_desc input = lent(message);
    gss_buffer_desc output{};
    OM_uint32 minor = 0;
    if (const OM_uint32 major = gss_wrap(&minor, m_context, 1, GSS_C_QOP_DEFAULT, &input, nullptr, &output);
        GSS_ERROR(major))
        return failureOf(major);
    return boundary + QByteArray("\r\n\tContent-Type: application/HTTP-SPNEGO-session-encrypted\r\n")
           + "\tOriginalContent: type=application/soap+xml;charset=UTF-8;Length="
           + QByteArray::number(message.size()) + "\r\n" + boundary + "\r\n\tContent-Type: "
           + QByteArray(dataHeader, sizeof dataHeader - 1) + taken(output) + boundary + "--\r\n";
}

Result<QByteArray> Ntlm::unseal(const QByteArray &body)
{
    const QByteArrayView header(dataHeader, sizeof dataHeader - 1);
    const qsizetype start = body.indexOf(header) + header.size();
    const qsizetype end = body.lastIndexOf(boundary);
    if (start < header.size() || end < start)
        return fail(Tr::tr("Its answer is not encrypted as it should be."));
    const QByteArray sealed = body.sliced(start, end - start);
    gss_buffer_desc input = lent(sealed);
    gss_buffer_desc output{};
    OM_uint32 minor = 0;
    if (const OM_uint32 major = gss_unwrap(&minor, m_context, &input, &output, nullptr, nullptr);
        GSS_ERROR(major))
        return failureOf(major);
    return taken(output);
}

} // namespace cyano::transport
