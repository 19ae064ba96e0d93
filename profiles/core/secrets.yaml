name: secrets
description: What is masked in all output
priority: -10
always: true

# The last group of each match is overwritten before any other rule sees the line.
secrets:
  named:
    re: >-
      (?:token|secret|passw(?:or)?d|passphrase|credentials?|(?:api|access|secret|private|account|license|auth|app|encryption|signing)[_-]?key)(?<!eos_token|bos_token|pad_token|unk_token|sep_token|cls_token|mask_token|per_token|unexpected\stoken)["']?\s*(?::?=|:(?!:)|\.{3,})\s*(?|"([^"]+)|'([^']+)|(?!None\b|null\b|true\b|false\b|\$[{(]?[A-Za-z_])([^\s"',]\S*))
    ignorecase: true
    contains: ['token=', 'token:', 'token"', "token'", 'token =', 'token ..', secret, passw, passphrase, credential,
               apikey, api_key, api-key, accesskey, access_key, access-key, privatekey, private_key, private-key,
               accountkey, account_key, license_key, auth_key, app_key, encryption_key, signing_key]
    example: ['export HF_TOKEN=abcd1234', '{"api_key": "abcd1234"}', 'AWS_SECRET_ACCESS_KEY=ab/cd+12']
    counter_example: ['tokens per second: 11845', 'eos_token: </s>', 'export HF_TOKEN=$MY_TOKEN']
  variable:
    re: '\b[A-Z0-9_]*(?:_KEY|_PASS|_PWD|_PAT|_JWT|_AUTH|(?:TOKEN|SECRET|PASSWORD)_[A-Z0-9_]+)=(?|"([^"]+)|''([^'']+)|(?!\$)(\S+))'
    contains: ['_KEY=', '_PASS=', '_PWD=', '_PAT=', '_JWT=', '_AUTH=', TOKEN_, SECRET_, PASSWORD_]
    example: ['SLURM_JWT=abcd.1234', 'WANDB_KEY="abcd 1234"']
  argument:
    re: '(?:--[\w-]*(?:token|password|passwd|secret|api[_-]key|access[_-]key)|wandb login(?: --\w+)*|setenv +\w*(?:TOKEN|SECRET|PASSWORD|_KEY)|sshpass -p|(?:curl|wget) [^|]*(?:-u|--user) +["'']?[^\s:]+(?=:))[ :]+["'']?([^\s"''$-]\S*)'
    contains: ['-token ', '_token ', 'password ', 'passwd ', 'secret ', '-key ', '_key ', wandb login, 'setenv ', sshpass, 'curl ', 'wget ']
    example: ['huggingface-cli login --token abcd1234', 'wandb login abcd1234', 'curl -u me:abcd1234 example.org']
  header:
    re: '(?:\bBearer|Authorization["'']?: ["'']?(?:Basic|[Tt]oken)) +([\w.~+/=-]{6,})'
    example: 'curl -H "Authorization: Bearer abcd1234"'
  url:
    re: '://(?|[^/\s:@]*:([^/\s]+)@|(\w{20,})@)|[?&](?:sig|key|X-Amz-Signature|X-Goog-Signature)=([^&\s]+)'
    contains: ['://']
    example: ['git clone https://me:abcd1234@example.org/x.git', 'https://example.org/a?sig=abcd']
    counter_example: 'https://example.org:8080/me@there'
  by_prefix:
    re: '\b(?:hf_|gh[pousr]_|github_pat_|glpat-|xox[abprs]-|sk-(?:ant-|proj-)?|nvapi-|AKIA|wandb_v1_)((?=[\w-]{0,8}[A-Z0-9])[\w-]{16,})'
    contains: [hf_, ghp_, gho_, ghu_, ghs_, ghr_, github_pat_, glpat-, xoxa-, xoxb-, xoxp-, xoxr-, xoxs-, ' sk-', '=sk-', '"sk-', "'sk-",
               nvapi-, AKIA, wandb_v1_]
    example: 'login hf_AbCdEfGh1234567890AbCdEf'
    counter_example: 'hf_model_name_or_path_value'
  key_block:
    re: '-----BEGIN [A-Z ]*PRIVATE KEY-----(.+)|^((?:MII[A-Za-z]|b3BlbnNzaC1rZXk)[A-Za-z0-9+/=]{40,})$'
    contains: [PRIVATE KEY-----, MIIE, MIIJ, MIIC, b3BlbnNzaC1rZXk]
    example: 'KEY=-----BEGIN PRIVATE KEY-----\nabcd'
