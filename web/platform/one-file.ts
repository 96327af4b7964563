/** The one-file copy's name in the site's folder. Embeds and bookmarks may hold it. */
export const ONE_FILE = 'bitslice-lab.html';
