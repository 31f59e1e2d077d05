//! What the site says while its second part is being downloaded.

phrases! {
    downloading = "Chargement…", "Loading…";
    download_failed =
        "La suite du site n'a pas pu être téléchargée. Vérifiez votre connexion ou rechargez la page.",
        "The rest of the site could not be downloaded. Check your connection or reload the page.";
    try_download_again = "Réessayer", "Try again";
}
