name: endings
description: How programs and scripts that have no profile say that they finished
priority: 0
always: true

outcome:
  - re: '^.{0,100}?(?:\b(?:training|simulation|calculation|computation|time integration|model run|driver) (?:run )?(?:is |has |was )?(?:successfully )?(?:complete|completed|finished|done|ended normally)(?: successfully| normally)?|\b(?:finished|done) training|\b\d+ epochs completed)(?:\W*$|\W+(?:in|after|at|total|time|best|do not)\b)'
    ignorecase: true
    example: [Training completed, training finished, 'Driver completed.', done training in 61.0 seconds, 2 epochs completed in 0.002 hours.]
    counter_example: 'training done for epoch 3'
  - re: '\b(?:normal termination|terminated normally|normal end of|ended normally|completed normally|successful termination)\b(?!,? but)'
    ignorecase: true
    example: 'Normal termination of Gaussian 16'
    counter_example: [abnormal termination, 'Primary job  terminated normally, but 1 process returned']
  - re: '^.{0,60}?(?:\bTraining time:? \d+:\d\d:\d\d\s*$|\b[Ee]arly [Ss]topping(?: triggered| at (?:epoch|step)|[.!]*$))'
    example: ['Training time 1:02:03', Early stopping at epoch 12]
    counter_example: ['EarlyStopping counter: 1 out of 7', 'Early stopping patience: 10']
  - re: '^\W*SUCCESS(?:\W*$|: (?:done|finished|job)\b)'
    by: script
    example: 'SUCCESS: done at noon'
  - re: '^wandb: Waiting for W&B process to finish.*\(success\)'
    by: script
    example: 'wandb: Waiting for W&B process to finish... (success).'
  - re: '^\W*(?:\[[^\]]*\] *|INFO\W+)*(?:[\w.-]+ )?(?:(?:job|run|script|program)s?(?: \S+)? )(?:has )?(?:(?:finished|completed|ended|exited|ran|run) (?:successfully|normally)|succeeded|successfully (?:finished|completed))\b|^Successfully completed\.$'
    ignorecase: true
    by: script
    example: ['Script run successfully: OK', Job exited normally., Job 12 completed successfully]
  - re: '^(?:\[[^\]]*\] *)*\W*(?:(?:[\w.-]+ ){0,4}?(?:with )?|job (?:ended|finished|completed) .* with )(?:exit(?:ed with)?[ _]?(?:code|status)?|return[ _]?code|rc)(?: is| was)?[ :=]+0(?::0)?\W*(?:$|at\b)'
    ignorecase: true
    by: script
    example: [EXIT_CODE=0, '[run-3] exit=0', 'Job finished with exit code 0']
    counter_example: ['exit 0 if all is well', 'ExitCode=0:0 Reason=None']
  - re: '^(?:\[[^\]]*\] *|[\w.:-]* ?\W*INFO\W+)*\W*(?:(?:all |the |slurm |batch )?(?:[\w.-]+ )?(?:job|run|script|program|model|benchmark|experiment|pipeline|workflow|rocket|evaluation|inference|test|testing|analysis|fine-?tuning|pre-?training)s?(?: \d+| \(.*?\))* (?:is |has |have |are )?(?:all )?|all )?(?:finished|completed?|done)(?: successfully)?(?:\W*$|:? (?:at|on|in)\b|: |[.!] (?:results?|outputs?) )'
    ignorecase: true
    by: closing
    example: [Job finished., Done., ' OCEAN model finished', 'Job 12 completed at Tue Mar 17 14:34:17 CET 2026']
    counter_example: ['Loading done', 'tile 3 done']
