#pragma once

#include "core/system/transport/lazy_library.h"

#include <openssl/core_names.h>
#include <openssl/param_build.h>
#include <openssl/pem.h>
#include <openssl/x509v3.h>

#include <memory>

namespace cyano::transport {

class CryptoLibrary : public LazyLibrary
{
public:
    CryptoLibrary() : LazyLibrary(QStringLiteral("crypto"), OPENSSL_SHLIB_VERSION)
    {
        // See prepareOpenSsl().
        if (OPENSSL_init_crypto)
            OPENSSL_init_crypto(OPENSSL_INIT_NO_ATEXIT, nullptr);
    }

    CYANO_LAZY_FUNCTION(, ASN1_INTEGER_set_uint64);
    CYANO_LAZY_FUNCTION(, BIO_ctrl);
    CYANO_LAZY_FUNCTION(, BIO_free);
    CYANO_LAZY_FUNCTION(, BIO_new);
    CYANO_LAZY_FUNCTION(, BIO_new_mem_buf);
    CYANO_LAZY_FUNCTION(, BIO_s_mem);
    CYANO_LAZY_FUNCTION(, BN_bin2bn);
    CYANO_LAZY_FUNCTION(, BN_bn2binpad);
    CYANO_LAZY_FUNCTION(, BN_clear_free);
    CYANO_LAZY_FUNCTION(, BN_num_bits);
    CYANO_LAZY_FUNCTION(, EVP_PKEY_CTX_free);
    CYANO_LAZY_FUNCTION(, EVP_PKEY_CTX_new);
    CYANO_LAZY_FUNCTION(, EVP_PKEY_CTX_new_from_name);
    CYANO_LAZY_FUNCTION(, EVP_PKEY_Q_keygen);
    CYANO_LAZY_FUNCTION(, EVP_PKEY_decrypt);
    CYANO_LAZY_FUNCTION(, EVP_PKEY_decrypt_init);
    CYANO_LAZY_FUNCTION(, EVP_PKEY_free);
    CYANO_LAZY_FUNCTION(, EVP_PKEY_fromdata);
    CYANO_LAZY_FUNCTION(, EVP_PKEY_fromdata_init);
    CYANO_LAZY_FUNCTION(, EVP_PKEY_get_bn_param);
    CYANO_LAZY_FUNCTION(, EVP_PKEY_get_raw_private_key);
    CYANO_LAZY_FUNCTION(, EVP_PKEY_get_raw_public_key);
    CYANO_LAZY_FUNCTION(, EVP_PKEY_get_size);
    CYANO_LAZY_FUNCTION(, EVP_sha256);
    CYANO_LAZY_FUNCTION(, EVP_aes_256_cbc);
    CYANO_LAZY_FUNCTION(, OPENSSL_init_crypto);
    CYANO_LAZY_FUNCTION(, OSSL_PARAM_BLD_free);
    CYANO_LAZY_FUNCTION(, OSSL_PARAM_BLD_new);
    CYANO_LAZY_FUNCTION(, OSSL_PARAM_BLD_push_BN);
    CYANO_LAZY_FUNCTION(, OSSL_PARAM_BLD_to_param);
    CYANO_LAZY_FUNCTION(, OSSL_PARAM_free);
    CYANO_LAZY_FUNCTION(, PEM_read_bio_PrivateKey);
    CYANO_LAZY_FUNCTION(, PEM_write_bio_PrivateKey_traditional);
    CYANO_LAZY_FUNCTION(, PEM_write_bio_X509);
    CYANO_LAZY_FUNCTION(, X509V3_EXT_conf_nid);
    CYANO_LAZY_FUNCTION(, X509_EXTENSION_free);
    CYANO_LAZY_FUNCTION(, X509_NAME_add_entry_by_txt);
    CYANO_LAZY_FUNCTION(, X509_add_ext);
    CYANO_LAZY_FUNCTION(, X509_free);
    CYANO_LAZY_FUNCTION(, X509_get_serialNumber);
    CYANO_LAZY_FUNCTION(, X509_get_subject_name);
    CYANO_LAZY_FUNCTION(, X509_getm_notAfter);
    CYANO_LAZY_FUNCTION(, X509_getm_notBefore);
    CYANO_LAZY_FUNCTION(, X509_gmtime_adj);
    CYANO_LAZY_FUNCTION(, X509_new);
    CYANO_LAZY_FUNCTION(, X509_set_issuer_name);
    CYANO_LAZY_FUNCTION(, X509_set_pubkey);
    CYANO_LAZY_FUNCTION(, X509_set_version);
    CYANO_LAZY_FUNCTION(, X509_sign);
};

} // namespace cyano::transport
