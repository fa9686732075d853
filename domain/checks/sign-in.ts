/** `https://user:secret@host` as `https://host`, for whatever is stored. An e-mail address stays as it is. */
export const withoutSignIn = (typed: string) =>
  typed.replace(/^(\W*[a-z]+:\/\/)[^/?#]*@|^(?!\W*mailto:)[^/@:]*:[^/]*@/i, '$1');
